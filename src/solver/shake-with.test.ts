import { expect, it } from "vitest";
import { engine } from "../../test/support/engine.ts";
import { keyOf } from "../rules/letters.ts";
import { findPath } from "../rules/path.ts";
import { FEWEST_WORDS } from "./quality.ts";
import { shakeWith } from "./shake-with.ts";

it.each([
  ["sol", 4],
  ["Zoë", 4],
  ["Ann-Sofie", 4],
  ["födelsedag", 4],
  ["sommarlovsmorgon", 4],
  ["sommarlovsmorgon", 5],
  ["realisationsvinstbeskatta", 5],
])("hides %s on a fair board of size %i", (word, size) => {
  for (let seed = 0; seed < 20; seed++) {
    const { board, turns } = shakeWith(engine, word, String(seed), { size }).value;
    expect([board.length, turns.length]).toEqual([size * size, size * size]);
    expect(findPath(board, keyOf(word))).not.toBeNull();
    expect(engine.tally(board).words).toBeGreaterThanOrEqual(FEWEST_WORDS[size].fair);
  }
});

it("follows the seed", () => {
  const [a, again, b] = ["a", "a", "b"].map((seed) => shakeWith(engine, "tårta", seed));
  expect(again).toEqual(a);
  expect(b).not.toEqual(a);
});

it("gives a board also where the word leaves room for no other", () => {
  expect(shakeWith(engine, "q".repeat(25), "q", { size: 5 }).value.board).toBe("Q".repeat(25));
});

it.each([
  ["t3st", "invalid"],
  ["två ord", "invalid"],
  ["ö", "too-short"],
  ["sommarlovsmorgnar", "too-long"],
  [[...engine.lexicon.forbidden].find((key) => key.length <= 16), "forbidden"],
])("refuses a word that cannot be played (%#)", (word, code) => {
  expect(shakeWith(engine, word, "seed")).toMatchObject({ ok: false, problem: { code } });
});
