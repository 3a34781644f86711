import type { Board, BoardSize } from "../rules/board.ts";
import type { BoardQuality } from "../rules/settings.ts";
import type { Shake } from "../rules/shake.ts";

/** The fewest words that a shake of each quality holds. Those for 5×5 let about the same share of shakes through. */
export const FEWEST_WORDS: Readonly<Record<BoardSize, Record<BoardQuality, number>>> = {
  4: { any: 0, fair: 30, rich: 150 },
  5: { any: 0, fair: 75, rich: 275 },
};

/** With a tiny word list or poor dice no shake may be good enough. Then the best of this many is kept. */
const MAX_SHAKES = 500;

export function shakeUntil(fewestWords: number, next: () => Shake, wordsOn: (board: Board) => number): Shake {
  let best = next();
  if (fewestWords === 0) return best;
  let mostWords = wordsOn(best.board);
  for (let shakes = 1; mostWords < fewestWords && shakes < MAX_SHAKES; shakes++) {
    const shake = next();
    const words = wordsOn(shake.board);
    if (words > mostWords) [best, mostWords] = [shake, words];
  }
  return best;
}
