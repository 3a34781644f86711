import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type BotLevel, isRunning } from "../../protocol/view.ts";
import { lookUpLocally } from "../engine/load-engine.ts";
import { type LocalSession, OnThisDevice } from "../local/on-this-device.tsx";
import type { PageProps } from "../platform/router.ts";
import { useRecording } from "../records/use-recording.ts";
import { Room } from "../room/room.tsx";
import { computerText } from "./messages.ts";
import { TougherRival } from "./tougher-rival.tsx";
import { takeWish } from "./wish.ts";

/** Two, so that a word of one's own earns the bonus; easy, so that a newcomer can win. */
const FIRST_RIVALS: readonly BotLevel[] = ["easy", "easy"];

async function layTable({ view, ask }: LocalSession, starts: boolean): Promise<void> {
  if (isRunning(view.round)) return;
  if (!view.seats.some(({ kind, sitsOut }) => kind !== "person" && !sitsOut)) {
    for (const level of FIRST_RIVALS) await ask({ type: "add-bot", level });
  }
  if (starts) await ask({ type: "start" });
}

function Table({ session, parts }: PageProps & { session: LocalSession }): VNode | null {
  const [isLaid, setLaid] = useState(false);
  useEffect(() => void layTable(session, takeWish()).then(() => setLaid(true)), []);
  useRecording(session, { mode: "computer" });
  const venue = {
    title: computerText().title,
    base: ["computer"],
    lookUp: lookUpLocally,
    wordList: session.engine.lexicon.name,
    afterRound: <TougherRival session={session} />,
  };
  return isLaid ? <Room session={session} venue={venue} parts={parts} /> : null;
}

export function ComputerPage({ parts }: PageProps): VNode {
  // A wish that was never granted, because the word list did not arrive, must not wait for the next visit.
  useEffect(() => () => void takeWish(), []);
  return <OnThisDevice name="computer">{(session) => <Table session={session} parts={parts} />}</OnThisDevice>;
}
