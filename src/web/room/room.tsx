import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isRunning } from "../../protocol/view.ts";
import { useKeepAwake } from "../platform/keep-awake.ts";
import { href, redirect } from "../platform/router.ts";
import { Reveal } from "../results/reveal.tsx";
import { toast } from "../ui/announcer.tsx";
import { LazyPage, type LoadPage } from "../ui/lazy-page.tsx";
import { Collecting } from "./collecting.tsx";
import { Lobby } from "./lobby.tsx";
import { roomText } from "./messages.ts";
import { Play } from "./play.tsx";
import { RoundResults } from "./round-results.tsx";
import type { Session } from "./session.ts";
import { useReveal } from "./use-reveal.ts";
import type { Venue } from "./venue.ts";

// Shown inside the room, or one who reads the rules would be away when the round starts.
const loadRules: LoadPage = async () => (await import("../rules-page/rules-page.tsx")).RulesPage;

interface Props {
  session: Session;
  venue: Venue;
  /** What follows the venue's base in the address: nothing, "lobby", "rules", or "round" and a number. */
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
  // Between rounds too: a phone that has locked itself is left out of the next one.
  useKeepAwake();
  useEffect(() => void (isAstray && redirect(base)), [isAstray, base]);
  useEffect(() => void (sawAbandoned && toast(roomText().abandoned)), [sawAbandoned]);

  if (round?.phase === "collecting") return <Collecting session={session} round={round} />;
  if (round && isRunning(round)) return <Play key={round.number} session={session} round={round} />;
  const latest = round && session.results[round.number];
  if (latest && reveal.isDue) return <Reveal score={latest.score} you={view.you} onDone={reveal.finish} />;
  const lobby = href(...venue.base, "lobby");
  if (place === "rules") return <LazyPage load={loadRules} parts={[]} back={lobby} />;
  const past = place === "round" && view.history.find((played) => String(played.round) === number);
  if (past) return <RoundResults key={past.round} session={session} venue={venue} round={past.round} back={lobby} />;
  const wasThere = reveal.hasWatched || round?.players.some(({ id }) => id === view.you);
  if (!latest || !wasThere) return <Lobby session={session} venue={venue} />;
  if (place !== undefined) return <Lobby session={session} venue={venue} back={base} />;
  return <RoundResults key={latest.round} session={session} venue={venue} round={latest.round} />;
}
