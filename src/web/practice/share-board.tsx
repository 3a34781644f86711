import type { VNode } from "preact";
import type { Board } from "../../rules/board.ts";
import { useLink } from "../local/use-link.ts";
import { href } from "../platform/router.ts";
import { shareText } from "../ui/announcer.tsx";
import { Icon } from "../ui/icon.tsx";
import { practiceText } from "./messages.ts";

export function ShareBoard({ board }: { board: Board }): VNode {
  const t = practiceText();
  const link = useLink(href("board", board));
  return (
    <button type="button" class="button" onClick={() => shareText(t.invitation(link))}>
      <Icon name="share" /> {t.shareBoard}
    </button>
  );
}
