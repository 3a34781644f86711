import { useEffect } from "preact/hooks";
import type { LocalSession } from "../local/on-this-device.tsx";
import { useRecording } from "../records/use-recording.ts";
import { useHintSteps } from "./use-hint-steps.ts";

/** What every page that opens the practice room owes its round: a pause while it is not shown, and a record. */
export function usePractice(session: LocalSession, showsRound: boolean): ReturnType<typeof useHintSteps> {
  const [steps, setSteps] = useHintSteps(session.latest()?.at);
  const isCountingDown = session.view.round?.phase === "countdown";
  useEffect(() => void (!showsRound && session.pause()), [showsRound, isCountingDown]);
  useRecording(session, { mode: "practice", hints: steps });
  return [steps, setSteps];
}
