import type { ComponentChildren, VNode } from "preact";
import type { RoomClient } from "../../client/room-client.ts";
import { parseRoomCode } from "../../protocol/room-code.ts";
import { isRunning, type Results, type RoundView } from "../../protocol/view.ts";
import { useKeepAwake } from "../platform/keep-awake.ts";
import { listOf } from "../platform/language.ts";
import type { PageProps } from "../platform/router.ts";
import { resultsText } from "../results/messages.ts";
import { shortPoints } from "../results/points-text.ts";
import { Reveal } from "../results/reveal.tsx";
import { Winner } from "../results/winner.tsx";
import { MuteSwitch } from "../table/mute-switch.tsx";
import { Tray } from "../table/tray.tsx";
import { LetterDice } from "../ui/letter-dice.tsx";
import { useHeading } from "../ui/page.tsx";
import { useRoomClient } from "./connect.ts";
import { ChangedRules } from "./house-rules.tsx";
import { QrCode, RoomCode, useRoomLinks } from "./invite.tsx";
import { roomText } from "./messages.ts";
import { OfflineNotice } from "./offline-notice.tsx";
import { Questions } from "./questions.tsx";
import { Connecting, RoomTrouble } from "./room-trouble.tsx";
import { coverFor, RoundClock, useHasRung } from "./round-clock.tsx";
import "./screen-page.css";
import { Seats } from "./seats.tsx";
import { type Session, sessionOf, useClientState } from "./session.ts";
import { useReveal } from "./use-reveal.ts";
import { WordCounts } from "./word-counts.tsx";

const NO_SEAT = {};
const STANDINGS_SHOWN = 10;
const MISSED_SHOWN = 10;

function JoinHere({ code, isLarge }: { code: string; isLarge?: boolean }): VNode {
  const [link] = useRoomLinks(code);
  return (
    <section class={isLarge ? "card join-here large" : "card join-here"} aria-label={roomText().invite}>
      <QrCode link={link} />
      <div>
        <RoomCode code={code} />
        <p class="room-link" translate={false}>
          {link}
        </p>
      </div>
    </section>
  );
}

function Wall({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="wall">
      <h1 ref={useHeading(title)} tabIndex={-1} class="unseen">
        {title}
      </h1>
      {children}
      <div class="wall-mute">
        <MuteSwitch />
      </div>
    </main>
  );
}

function Gathering({ session }: { session: Session }): VNode {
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

function Playing({ session, round }: { session: Session; round: RoundView }): VNode {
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

function Outcome({ session, results: { round, score, missed } }: { session: Session; results: Results }): VNode {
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

function Watching({ session }: { session: Session }): VNode {
  const { round } = session.view;
  const reveal = useReveal(round);
  const results = round && session.results[round.number];
  useKeepAwake();
  if (round && isRunning(round)) return <Playing session={session} round={round} />;
  if (!results) return <Gathering session={session} />;
  return reveal.isDue ? (
    <Reveal score={results.score} onDone={reveal.finish} />
  ) : (
    <Outcome session={session} results={results} />
  );
}

function Connected({ client }: { client: RoomClient }): VNode {
  const state = useClientState(client);
  const session = sessionOf(client, state);
  if (state.ended) return <RoomTrouble problem={state.ended} page="screen" />;
  if (!session) return <Connecting />;
  return (
    <>
      <OfflineNotice isShown={!session.online} />
      <Watching session={session} />
    </>
  );
}

function Screen({ code }: { code: string }): VNode {
  const client = useRoomClient(code, NO_SEAT);
  return client ? <Connected client={client} /> : <Connecting />;
}

/** The shared screen, for a TV or projector. It takes no seat. */
export function ScreenPage({ parts: [typed = ""] }: PageProps): VNode {
  const code = parseRoomCode(typed);
  return code ? <Screen key={code} code={code} /> : <RoomTrouble problem="bad-code" page="screen" />;
}
