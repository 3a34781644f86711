import { useLayoutEffect } from "preact/hooks";
import type { LocalSession } from "../local/on-this-device.tsx";
import type { Occasion } from "./played-round.ts";
import { recordRound } from "./record-round.ts";

/** Records each round of a room on this device as it ends. */
export function useRecording(session: LocalSession, occasion: Occasion): void {
  const { round } = session.view;
  const { lexicon } = session.engine;
  const isWorthKnowing = (key: string): boolean => lexicon.isEveryday(key) && !lexicon.isCoarse(key);
  const endedAt = round?.phase === "over" ? round.endsAt : null;
  useLayoutEffect(() => {
    if (endedAt !== null) recordRound(session, { ...occasion, isUntimed: session.latest()?.untimed, isWorthKnowing });
  }, [endedAt]);
}
