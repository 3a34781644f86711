import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RoundView } from "../../protocol/view.ts";
import { href } from "../platform/router.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Icon, IconButton, type IconName } from "../ui/icon.tsx";
import { uiText } from "../ui/messages.ts";
import { ChangedRules } from "./house-rules.tsx";
import { roomText } from "./messages.ts";
import { Seats } from "./seats.tsx";
import type { Session } from "./session.ts";

/** What is seldom needed while a round runs: the host's controls, who is here, and the way out. */
export function RoundMenu({ session, round }: { session: Session; round: RoundView }): VNode {
  const t = roomText();
  const [shown, setShown] = useState<"menu" | "abandon">();
  const close = (): void => setShown(undefined);
  const action = (icon: IconName, label: string, type: "pause" | "ring"): VNode => (
    <button
      type="button"
      class="button"
      onClick={() => {
        close();
        void session.ask({ type });
      }}
    >
      <Icon name={icon} /> {label}
    </button>
  );
  return (
    <>
      <IconButton icon="more" label={t.menu} onClick={() => setShown("menu")} />
      {shown === "menu" && (
        <Dialog title={t.round(round.number)} onClose={close}>
          {session.isHost && (
            <>
              {round.phase === "playing" && action("pause", t.pause, "pause")}
              {(round.phase === "playing" || round.phase === "paused") && action("bell", t.ring, "ring")}
              <button type="button" class="button" onClick={() => setShown("abandon")}>
                <Icon name="close" /> {t.abandon}
              </button>
            </>
          )}
          {session.view.seats.length > 1 && <Seats session={session} />}
          {round.endsAt !== null && <ChangedRules settings={round.settings} />}
          <a href={href()}>{uiText().home}</a>
        </Dialog>
      )}
      {shown === "abandon" && (
        <Confirm action={t.abandon} onConfirm={() => session.ask({ type: "abandon" })} onClose={close}>
          {t.abandonNote}
        </Confirm>
      )}
    </>
  );
}
