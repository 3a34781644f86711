import { compareSheets } from "../../rules/score.ts";
import { awaitedSheets, type Round, runningRound, sheetOf } from "../state.ts";
import { standingVerdict } from "../verdicts.ts";
import type { Draft } from "./draft.ts";

export function score(draft: Draft, round: Round): void {
  const { engine } = draft.table;
  const { board } = round.shake;
  const sheets = round.players.map(({ id, name }) => ({
    id,
    name,
    words: sheetOf(round, id).words.map((word) => standingVerdict(round, word)),
  }));
  const compared = compareSheets(board, sheets, round.settings.bonus, (key) => engine.lexicon.spellingOf(key));
  const forbidden = [...round.rulings].filter(([, ruling]) => ruling === "forbidden").map(([key]) => key);
  const notMissed = new Set([...compared.words.map(({ key }) => key), ...forbidden]);
  const missed = engine.missed(board, notMissed, { strict: round.settings.words === "strict" });
  draft.emit({ type: "scored", round: round.number, score: compared, missed });
}

/** No word is shown until every paper sheet is in. */
export function scoreIfComplete(draft: Draft): void {
  const round = runningRound(draft.state);
  if (round?.phase === "collecting" && awaitedSheets(round).length === 0) score(draft, round);
}
