import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { engine } from "../../test/support/engine.ts";
import { readHeadwords } from "../../tools/sources.ts";
import { adjustLexicon } from "../lexicon/forbidden.ts";
import { lexiconFromText } from "../lexicon/user-list.ts";
import { loadBuiltInLexicon } from "../node/word-list.ts";
import { areNeighbours, EXAMPLE_BOARD, sizeOf, spell } from "../rules/board.ts";
import { below, seededChance } from "../rules/chance.ts";
import { ALPHABET, longestFirst } from "../rules/letters.ts";
import { judgeEntry } from "../rules/verdict.ts";
import { createSolver } from "./solver.ts";
import { createWalk } from "./walk.ts";
import { solveWordByWord } from "./word-by-word.ts";

const { lexicon } = engine;
const solver = createSolver(lexicon);
const keys = [...readHeadwords().keys()].filter((key) => key.length >= 3 && !lexicon.forbidden.has(key));
const keysOf = (words) => words.map(({ key }) => key);
const solverFor = (words) => createSolver(lexiconFromText("test", words.join("\n"), lexicon).value.lexicon);

/** Tries every word of the list on the board. */
function naiveSolve(board) {
  const letters = [...board.toLowerCase()];
  const fits = (key, path) =>
    path.length === key.length ||
    letters.some(
      (letter, die) =>
        letter === key[path.length] &&
        !path.includes(die) &&
        (path.length === 0 || areNeighbours(path.at(-1), die, sizeOf(board))) &&
        fits(key, [...path, die]),
    );
  const shown = new RegExp(`^[${letters.join("")}]+$`);
  const words = keys.filter((key) => shown.test(key) && fits(key, [])).map((key) => ({ key }));
  return keysOf(words.sort(longestFirst));
}

function expectSound(board, words) {
  const isSound = ({ key, word, path }) =>
    spell(board, path) === key &&
    word === lexicon.spellingOf(key) &&
    new Set(path).size === path.length &&
    path.slice(1).every((die, place) => areNeighbours(path[place], die, sizeOf(board)));
  expect(words.filter((word) => !isSound(word))).toEqual([]);
}

describe("known boards, with no word forbidden", () => {
  const open = createSolver(adjustLexicon(lexicon, { permit: lexicon.forbidden }));
  const rows = readFileSync(new URL("../../test/fixtures/boards.tsv", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));

  it.each(rows)("%s has %s words and %s points", (board, words, points, listed = "") => {
    expect(open.tally(board)).toEqual({ words: Number(words), points: Number(points) });
    expect(keysOf(open.list(board)).sort()).toEqual(listed.split(" ").filter(Boolean).sort());
    expectSound(board, open.list(board));
  });
});

describe("against a naive solver", () => {
  const chance = seededChance("naive");
  const drawn = (letters, dice) => Array.from({ length: dice }, () => letters[below(letters.length, chance)]).join("");
  const boards = [4, 5].flatMap((size) => [
    ...Array.from({ length: 25 }, (_, seed) => engine.shake(`naive ${seed}`, { size, quality: "any" }).board),
    ...Array.from({ length: 5 }, () => drawn(ALPHABET.toUpperCase(), size * size)),
    ...Array.from({ length: 5 }, () => drawn("AANTSR", size * size)),
  ]);

  it.each(boards)("%s", (board) => {
    const expected = naiveSolve(board);
    const points = expected.reduce((sum, key) => sum + 2 ** (key.length - 3), 0);
    expect(solver.tally(board)).toEqual({ words: expected.length, points });
    for (const words of [solver.list(board), solveWordByWord(lexicon, board)]) {
      expect(keysOf(words)).toEqual(expected);
      expectSound(board, words);
    }
  });
});

it("finds only words that are accepted as entries, by key and as printed", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { board } = engine.shake(`entries ${seed}`, { size: seed % 2 ? 4 : 5 });
    const judged = solver
      .list(board)
      .flatMap(({ key, word }) => [key, word].flatMap((entry) => judgeEntry(lexicon, board, entry)));
    expect(judged).toHaveLength(2 * solver.tally(board).words);
    expect(judged.filter(({ verdict }) => verdict !== "ok")).toEqual([]);
  }
});

it("finds a word that takes every die", () => {
  expect(solverFor(["sommarlovsmorgon"]).tally("SOMMOLRAVSMONOGR")).toEqual({ words: 1, points: 8192 });
  expect(solverFor(["abcdefghijklmnopqrstuvwxy"]).tally("ABCDEJIHGFKLMNOTSRQPUVWXY")).toEqual({
    words: 1,
    points: 2 ** 22,
  });
});

it("finds nothing on a board where no word begins", () => {
  expect(solverFor(["sten"]).list("AAAAAAAAAAAAAAAA")).toEqual([]);
});

it("solves a board whose words have more paths than the walk takes", () => {
  const board = "A".repeat(25);
  const words = Array.from({ length: 30 }, (_, length) => "a".repeat(length + 1));
  const list = lexiconFromText("test", words.join("\n"), lexicon).value.lexicon;
  expect(createWalk(list.trie())(board, false)).toBe(-1);
  expect(keysOf(createSolver(list).list(board))).toEqual(words.slice(2, 25).reverse());
  expect(createSolver(list).tally(board)).toEqual({ words: 23, points: 2 ** 23 - 1 });
});

it("keeps two word lists apart, and leaves earlier results as they were", () => {
  const before = solver.list(EXAMPLE_BOARD);
  const copy = structuredClone(before);
  expect(keysOf(solverFor(["tvät", "sten"]).list(EXAMPLE_BOARD))).toEqual(["sten", "tvät"]);
  expect(before).toEqual(copy);
  expect(solver.list(EXAMPLE_BOARD)).toEqual(copy);
});

it("finds the same words on a first board, while most of the word list is still packed", () => {
  for (let seed = 0; seed < 40; seed++) {
    const { board } = engine.shake(`first ${seed}`, { size: seed % 2 ? 4 : 5 });
    const fresh = loadBuiltInLexicon();
    expect(createSolver(fresh).list(board)).toEqual(engine.solve(board));
    expect(fresh.trie().isUnfolded()).toBe(false);
  }
});
