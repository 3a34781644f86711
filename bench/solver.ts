// The solver's speed as a ratio to the yardstick: the same words and boards, on one thread, taking turns.
import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import type { Board } from "../src/rules/board.ts";
import { MIN_WORD_LENGTH } from "../src/rules/letters.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { searchRichest } from "../src/solver/richest.ts";
import { readHeadwords } from "../tools/sources.ts";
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

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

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
  console.log(`  yardstick           ${slow.toFixed(1).padStart(6)} µs a board`);
  for (const [job, label] of [
    ["tally", "count and total"],
    ["solve", "list with paths"],
  ] as const) {
    const fast = median(turns.map((turn) => turn[job]));
    const isMet = slow / fast >= TARGETS[job];
    const ratio = `${(slow / fast).toFixed(1)}× (target ${TARGETS[job]}×: ${isMet ? "met" : "MISSED"})`;
    console.log(`  ${label.padEnd(20)}${fast.toFixed(1).padStart(6)} µs a board  ${ratio}`);
    if (!isMet) process.exitCode = 1;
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
