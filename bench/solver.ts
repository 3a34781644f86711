// The solver's speed as a ratio to the yardstick: the same words and boards, on one thread, taking turns.

import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import type { Board } from "../src/rules/board.ts";
import { MIN_WORD_LENGTH } from "../src/rules/letters.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { searchRichest } from "../src/solver/richest.ts";
import { readHeadwords } from "../tools/sources.ts";
import { atLeast, median, report } from "./support/figures.ts";
import { yardstickSolver } from "./support/yardstick.ts";

const TURNS = 9;
const TARGETS = { tally: 20, solve: 8 };

const engine = createEngine(loadBuiltInLexicon());
const yardstick = yardstickSolver(
  [...readHeadwords().keys()].filter((key) => key.length >= MIN_WORD_LENGTH && !engine.lexicon.isForbidden(key)),
);

function assertEqualResults(board: Board): void {
  const expected = yardstick(board.toLowerCase());
  const points = [...expected].reduce((sum, key) => sum + 2 ** (key.length - MIN_WORD_LENGTH), 0);
  const words = engine.solve(board);
  const tally = engine.tally(board);
  const isListEqual = words.length === expected.size && words.every(({ key }) => expected.has(key));
  if (!isListEqual || tally.words !== expected.size || tally.points !== points) throw new Error(`${board} differs`);
}

function compare(name: string, boards: Board[]): void {
  boards.forEach(assertEqualResults);
  let words = 0;
  const time = (count: (board: Board) => number): number => {
    const start = performance.now();
    words = 0;
    for (const board of boards) words += count(board);
    return (1000 * (performance.now() - start)) / boards.length;
  };
  const turns = Array.from({ length: TURNS }, () => ({
    yardstick: time((board) => yardstick(board.toLowerCase()).size),
    tally: time((board) => engine.tally(board).words),
    solve: time((board) => engine.solve(board).length),
  }));
  const slow = median(turns.map((turn) => turn.yardstick));
  console.log(
    `${boards.length} ${name} boards, ${Math.round(words / boards.length)} words each; median of ${TURNS} turns`,
  );
  report("yardstick", slow, { unit: "µs/board", decimals: 1 });
  for (const [job, label] of [
    ["tally", "count and total"],
    ["solve", "list with paths"],
  ] as const) {
    const fast = median(turns.map((turn) => turn[job]));
    report(label, fast, { unit: "µs/board", decimals: 1 });
    report("  against the yardstick", slow / fast, { unit: "times", decimals: 1, target: atLeast(TARGETS[job]) });
  }
}

const seeds = (count: number): string[] => Array.from({ length: count }, (_, i) => `bench ${i}`);

compare(
  "shaken",
  seeds(5000).map((seed) => engine.shake(seed, { quality: "any" }).board),
);
compare(
  "very rich",
  seeds(1000).map((seed) => searchRichest(engine, { by: "words", seed }).advance(1500).board),
);
