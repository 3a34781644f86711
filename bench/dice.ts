// How rich and how varied the boards from our dice are, over plain shakes with no second try.

import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import { BOARD_SIZES, type BoardSize } from "../src/rules/board.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { FEWEST_WORDS } from "../src/solver/quality.ts";
import { atLeast, median, report, type Target } from "./support/figures.ts";

const SHAKES = 20_000;
const TARGETS: Record<BoardSize, { mean?: Target; fair: Target; different?: Target }> = {
  4: { mean: atLeast(90), fair: atLeast(99), different: atLeast(20_000) },
  5: { fair: atLeast(99) },
};

const engine = createEngine(loadBuiltInLexicon());

for (const size of BOARD_SIZES) {
  const keys = new Set<string>();
  let everyday = 0;
  const counts = Array.from({ length: SHAKES }, (_, shake) => {
    const words = engine.solve(engine.shake(`bench ${shake}`, { size, quality: "any" }).board);
    for (const { key } of words) keys.add(key);
    everyday += words.filter(({ key }) => engine.lexicon.isEveryday(key)).length;
    return words.length;
  }).sort((a, b) => a - b);
  const percentWith = (fewest: number): number => (100 * counts.filter((count) => count >= fewest).length) / SHAKES;
  const { fair, rich } = FEWEST_WORDS[size];
  console.log(`${size}×${size}, ${SHAKES} shakes`);
  report("mean words", counts.reduce((sum, count) => sum + count) / SHAKES, {
    decimals: 1,
    target: TARGETS[size].mean,
  });
  report("mean everyday words", everyday / SHAKES, { decimals: 1 });
  report("1st percentile", counts[SHAKES / 100] ?? 0);
  report("median", median(counts));
  report(`fair (${fair} words or more)`, percentWith(fair), { unit: "%", decimals: 2, target: TARGETS[size].fair });
  report(`rich (${rich} words or more)`, percentWith(rich), { unit: "%", decimals: 2 });
  report("different words", keys.size, { target: TARGETS[size].different });
}
