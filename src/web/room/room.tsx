import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isRunning } from "../../protocol/view.ts";
import { href, redirect } from "../platform/router.ts";
import { Reveal } from "../results/reveal.tsx";
import { toast } from "../ui/announcer.tsx";
import { Collecting } from "./collecting.tsx";
import { Lobby } from "./lobby.tsx";
import { roomText } from "./messages.ts";
import { Play } from "./play.tsx";
import { RoundResults } from "./round-results.tsx";
import type { Session } from "./session.ts";
import { useReveal } from "./use-reveal.ts";
import type { Venue } from "./venue.ts";

interface Props {
  session: Session;
  venue: Venue;
  /** What follows the venue's base in the address: nothing, "lobby", or "round" and a number. */
  parts: string[];
}

/** Picks the screen for where the room is: a running round comes before anything that the address asks for. */
export function Room({ session, venue, parts: [place, number] }: Props): VNode {
  const { view } = session;
  const { round } = view;
  const reveal = useReveal(round);
  const base = href(...venue.base);
  const isAstray = isRunning(round) && place !== undefined;
  const sawAbandoned = reveal.hasWatched && round?.phase === "abandoned";
  useEffect(() => void (isAstray && redirect(base)), [isAstray, base]);
  useEffect(() => void (sawAbandoned && toast(roomText().abandoned)), [sawAbandoned]);

  if (round?.phase === "collecting") return <Collecting session={session} round={round} />;
  if (round && isRunning(round)) return <Play key={round.number} session={session} round={round} />;
  const latest = round && session.results[round.number];
  if (latest && reveal.isDue) return <Reveal score={latest.score} you={view.you} onDone={reveal.finish} />;
  const past = place === "round" && view.history.find((played) => String(played.round) === number);
  if (past) {
    const back = href(...venue.base, "lobby");
    return <RoundResults key={past.round} session={session} venue={venue} round={past.round} back={back} />;
  }
  const wasThere = reveal.hasWatched || round?.players.some(({ id }) => id === view.you);
  if (latest && wasThere && place === undefined) {
    return <RoundResults key={latest.round} session={session} venue={venue} round={latest.round} />;
  }
  return <Lobby session={session} venue={venue} />;
}
