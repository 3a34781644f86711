// How rich and how varied the boards from our dice are, over plain shakes with no second try.
import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import { BOARD_SIZES, type BoardSize } from "../src/rules/board.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { FEWEST_WORDS } from "../src/solver/quality.ts";

const SHAKES = 20_000;
const TARGETS: Record<BoardSize, { mean?: number; fair: number; different?: number }> = {
  4: { mean: 90, fair: 99, different: 20_000 },
  5: { fair: 99 },
};

const engine = createEngine(loadBuiltInLexicon());

function report(name: string, figure: number, target?: number): void {
  const verdict = target === undefined ? "" : `  target ${target} or more: ${figure >= target ? "met" : "MISSED"}`;
  console.log(`  ${name.padEnd(36)}${String(Number(figure.toFixed(2))).padStart(8)}${verdict}`);
  if (figure < (target ?? 0)) process.exitCode = 1;
}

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
  report("mean words", counts.reduce((sum, count) => sum + count) / SHAKES, TARGETS[size].mean);
  report("mean everyday words", everyday / SHAKES);
  report("1st percentile", counts[SHAKES / 100] ?? 0);
  report("median", counts[SHAKES / 2] ?? 0);
  report(`% fair (${fair} words or more)`, percentWith(fair), TARGETS[size].fair);
  report(`% rich (${rich} words or more)`, percentWith(rich));
  report("different words", keys.size, TARGETS[size].different);
}
