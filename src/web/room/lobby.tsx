import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../protocol/view.ts";
import { listOf } from "../platform/language.ts";
import { href } from "../platform/router.ts";
import { Confirm } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { AddSeat } from "./add-seat.tsx";
import { HouseRules } from "./house-rules.tsx";
import "./lobby.css";
import { roomText } from "./messages.ts";
import { Questions } from "./questions.tsx";
import { RealBoard } from "./real-board.tsx";
import { Seats } from "./seats.tsx";
import type { Session } from "./session.ts";
import { StartRound } from "./start-round.tsx";
import type { Venue } from "./venue.ts";

function PastRounds({ view, venue }: { view: View; venue: Venue }): VNode {
  const t = roomText();
  return (
    <section class="card past-rounds">
      <h2>{t.pastRounds}</h2>
      <ol>
        {view.history.toReversed().map(({ round, winners }) => (
          <li key={round}>
            <a href={href(...venue.base, "round", round)}>{t.round(round)}</a>
            <span>{winners.length > 0 ? listOf(winners) : t.nobodyWon}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What only matters where other people can come and go. */
function Door({ session: { view, own, isHost, ask } }: { session: Session }): VNode {
  const t = roomText();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <div class="door">
      <label class="check">
        <input
          type="checkbox"
          checked={own?.sitsOut}
          onChange={() => ask({ type: "sit-out", sitsOut: !own?.sitsOut })}
        />
        {t.sitOut}
      </label>
      {isHost ? (
        <label class="check">
          <input type="checkbox" checked={view.locked} onChange={() => ask({ type: "lock", locked: !view.locked })} />
          {t.lock}
        </label>
      ) : (
        view.locked && <p class="soft">{t.locked}</p>
      )}
      <button type="button" class="button small" onClick={() => setLeaving(true)}>
        {t.leave}
      </button>
      {isLeaving && (
        <Confirm action={t.leave} onConfirm={() => ask({ type: "leave" })} onClose={() => setLeaving(false)}>
          {t.leaveNote}
        </Confirm>
      )}
    </div>
  );
}

export function Lobby({ session, venue, back }: { session: Session; venue: Venue; back?: string }): VNode {
  const t = roomText();
  const { view, isHost, mayLead, ask } = session;
  const isAlone = view.seats.filter(({ sitsOut }) => !sitsOut).length === 1;
  const howTo = (
    <section class="card stack">
      <h2>{t.howTo}</h2>
      <p>
        {t.howToNote} <a href={href(...venue.base, "rules")}>{t.allRules}</a>
      </p>
    </section>
  );
  return (
    <Page title={venue.title} back={back} wide actions={<StartRound session={session} />}>
      <Questions session={session} />
      <div class="columns">
        <div class="stack">
          {isHost ? venue.invite : howTo}
          <section class="card stack">
            <h2>{t.seats(view.seats.length)}</h2>
            <Seats session={session} />
            {isAlone && isHost && <p class="small soft">{t.aloneNote}</p>}
            {isHost && <AddSeat session={session} />}
          </section>
        </div>
        <div class="stack">
          {isHost && howTo}
          <HouseRules
            settings={view.settings}
            wordList={venue.wordList}
            onChange={isHost ? (settings) => ask({ type: "change-settings", settings }) : undefined}
          >
            {mayLead && <RealBoard session={session} />}
          </HouseRules>
          {view.history.length > 0 && <PastRounds view={view} venue={venue} />}
          {!isHost && venue.invite}
          {venue.invite && <Door session={session} />}
        </div>
      </div>
    </Page>
  );
}
