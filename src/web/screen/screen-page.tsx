import type { VNode } from "preact";
import type { RoomClient } from "../../client/room-client.ts";
import { parseRoomCode } from "../../protocol/room-code.ts";
import { isRunning } from "../../protocol/view.ts";
import { useKeepAwake } from "../platform/keep-awake.ts";
import type { PageProps } from "../platform/router.ts";
import { Reveal } from "../results/reveal.tsx";
import { useRoomClient } from "../room/connect.ts";
import { OfflineNotice } from "../room/offline-notice.tsx";
import { Connecting, RoomTrouble } from "../room/room-trouble.tsx";
import { type Session, sessionOf, useClientState } from "../room/session.ts";
import { useReveal } from "../room/use-reveal.ts";
import { Gathering, Outcome, Playing } from "./scenes.tsx";

const NO_SEAT = {};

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
