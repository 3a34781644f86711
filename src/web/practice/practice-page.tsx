import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isRunning } from "../../protocol/view.ts";
import { type LocalSession, OnThisDevice } from "../local/on-this-device.tsx";
import { href, type PageProps, redirect } from "../platform/router.ts";
import { PracticeResults } from "./practice-results.tsx";
import { PracticeRound } from "./practice-round.tsx";
import { Setup } from "./setup.tsx";
import { usePractice } from "./use-practice.ts";

function Practice({ session, parts: [place] }: PageProps & { session: LocalSession }): VNode {
  const { round } = session.view;
  const [steps, setSteps] = usePractice(session, place === "round");
  const results = round && session.results[round.number];
  const isAstray = place !== undefined && !round;
  useEffect(() => void (isAstray && redirect(href("practice"))), [isAstray]);

  if (place === "round" && round && isRunning(round)) {
    return <PracticeRound key={round.number} session={session} round={round} steps={steps} onSteps={setSteps} />;
  }
  if (place === "round" && results) return <PracticeResults session={session} round={round} results={results} />;
  return <Setup session={session} />;
}

export function PracticePage({ parts }: PageProps): VNode {
  return <OnThisDevice name="practice">{(session) => <Practice session={session} parts={parts} />}</OnThisDevice>;
}
