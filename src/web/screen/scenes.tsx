import type { VNode } from "preact";
import type { Results, RoundView } from "../../protocol/view.ts";
import { listOf } from "../platform/language.ts";
import { resultsText } from "../results/messages.ts";
import { shortPoints } from "../results/points-text.ts";
import { Winner } from "../results/winner.tsx";
import { ChangedRules } from "../room/house-rules.tsx";
import { roomText } from "../room/messages.ts";
import { Questions } from "../room/questions.tsx";
import { coverFor, RoundClock, useHasRung } from "../room/round-clock.tsx";
import { Seats } from "../room/seats.tsx";
import type { Session } from "../room/session.ts";
import { WordCounts } from "../room/word-counts.tsx";
import { Tray } from "../table/tray.tsx";
import { LetterDice } from "../ui/letter-dice.tsx";
import { JoinHere, Wall } from "./wall.tsx";

const STANDINGS_SHOWN = 10;
const MISSED_SHOWN = 10;

export function Gathering({ session }: { session: Session }): VNode {
  const t = roomText();
  const { code, seats, settings } = session.view;
  return (
    <Wall title={t.room(code)}>
      <JoinHere code={code} isLarge />
      <div class="wall-side">
        <LetterDice text="ORDRAZZEL" />
        <section class="card wall-seats">
          <h2>{t.seats(seats.length)}</h2>
          <Seats session={session} />
        </section>
        <ChangedRules settings={settings} />
      </div>
    </Wall>
  );
}

export function Playing({ session, round }: { session: Session; round: RoundView }): VNode {
  const t = roomText();
  const hasRung = useHasRung({ session, round });
  const awaited = round.players.filter(({ id }) => round.awaiting.includes(id)).map(({ name }) => name);
  return (
    <Wall title={t.round(round.number)}>
      <Tray size={round.settings.size} shake={round.shake} isShaking={round.phase === "countdown"}>
        {round.phase === "collecting" ? <p>{t.collectingNote(listOf(awaited))}</p> : coverFor(session, round, hasRung)}
      </Tray>
      <div class="wall-side">
        <RoundClock session={session} round={round} />
        <WordCounts session={session} round={round} />
        <JoinHere code={session.view.code} />
      </div>
    </Wall>
  );
}

export function Outcome({ session, results: { round, score, missed } }: { session: Session; results: Results }): VNode {
  const t = resultsText();
  const unlisted = score.standings.length - STANDINGS_SHOWN;
  const best = [...missed.everyday, ...missed.rare].slice(0, MISSED_SHOWN);
  return (
    <Wall title={roomText().round(round)}>
      <div class="wall-side">
        <Winner score={score} />
        <ol
          class="card wall-standings"
          aria-label={t.standings}
          data-crowd={score.standings.length > 5 ? "" : undefined}
        >
          {score.standings.slice(0, STANDINGS_SHOWN).map(({ id, name, place, points }) => (
            <li key={id}>
              <b>{place}</b> <span translate={false}>{name}</span> <b>{`${shortPoints(points)}\u00a0${t.p}`}</b>
            </li>
          ))}
          {unlisted > 0 && <li class="soft">{t.andMore(unlisted)}</li>}
        </ol>
      </div>
      <div class="wall-side">
        <Questions session={session} />
        {best.length > 0 && (
          <section class="card wall-missed">
            <h2>{t.missed}</h2>
            <p lang="sv" translate={false}>
              {best.join(", ")}
            </p>
          </section>
        )}
        <JoinHere code={session.view.code} />
      </div>
    </Wall>
  );
}
