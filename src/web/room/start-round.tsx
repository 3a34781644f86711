import type { VNode } from "preact";
import { listOf } from "../platform/language.ts";
import { roomText } from "./messages.ts";
import { VoteReminder } from "./questions.tsx";
import type { Session } from "./session.ts";

const MOST_NAMED = 3;

/** A phone that has locked itself is left out of the round, which whoever starts it should know. */
function absenceNote({ view, host, isHost }: Session): string {
  const t = roomText();
  const away = view.seats.filter((seat) => !seat.connected && !seat.sitsOut && seat !== host).map(({ name }) => name);
  const who = away.length > MOST_NAMED ? t.players(away.length) : listOf(away);
  return [!isHost && host && t.hostAway(host.name), who && t.leftOut(who)].filter(Boolean).join(" ");
}

/** The button that starts a round, or whom one is waiting for. */
export function StartRound({ session }: { session: Session }): VNode {
  const t = roomText();
  const { view, host, mayLead, ask } = session;
  const note = mayLead && absenceNote(session);
  return (
    <div class="stack tight centred">
      <VoteReminder session={session} />
      {note && <p class="small soft">{note}</p>}
      {mayLead ? (
        <button type="button" class="button primary large" onClick={() => ask({ type: "start" })}>
          {view.history.length > 0 ? t.nextRound : t.start}
        </button>
      ) : (
        <p class="soft">{t.waitingFor(host?.name ?? "")}</p>
      )}
    </div>
  );
}
