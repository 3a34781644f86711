import type { VNode } from "preact";
import { href } from "../platform/router.ts";
import { roomText } from "../room/messages.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { uiText } from "../ui/messages.ts";
import type { LocalSession } from "./on-this-device.tsx";

/** All the menu that a lone player needs: a pause, and from there the way out. The round waits. */
export function PauseButton({ session }: { session: LocalSession }): VNode {
  if (session.view.round?.phase !== "paused") {
    return <IconButton icon="pause" label={roomText().pause} onClick={session.pause} />;
  }
  const { home } = uiText();
  return (
    <a class="icon-button" href={href()} aria-label={home} title={home}>
      <Icon name="close" />
    </a>
  );
}
