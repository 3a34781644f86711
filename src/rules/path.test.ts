import fc from "fast-check";
import { expect, test } from "vitest";
import { areNeighbours, EXAMPLE_BOARD, sizeOf, spell } from "./board.ts";
import { findPath, pathFault } from "./path.ts";

function hasPathNaively(board, key, path = []) {
  if (path.length === key.length) return true;
  return [...board.toLowerCase()].some(
    (letter, die) =>
      letter === key[path.length] &&
      !path.includes(die) &&
      (path.length === 0 || areNeighbours(path.at(-1), die, sizeOf(board))) &&
      hasPathNaively(board, key, [...path, die]),
  );
}

const text = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: "max" });

test.each([16, 25])("agrees with a plain search on boards of %i dice with few different letters", (dice) => {
  fc.assert(
    fc.property(text("ABCÄ", dice, dice), text("abcä", 1, 13), (board, key) => {
      const path = findPath(board, key);
      expect(path !== null).toBe(hasPathNaively(board, key));
      expect(pathFault(board, key) === null).toBe(path !== null);
      if (!path) return;
      expect(spell(board, path)).toBe(key);
      expect(new Set(path).size).toBe(key.length);
      expect(path.slice(1).every((die, i) => areNeighbours(path[i], die, sizeOf(board)))).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["sol", { verdict: "missing-letter", letters: ["L"] }],
  ["bulle", { verdict: "missing-letter", letters: ["B", "U", "L"] }],
  ["ateist", { verdict: "not-adjacent", letters: ["E", "I"] }],
  ["oti", null],
  ["ote", { verdict: "not-adjacent", letters: ["T", "E"], touchElsewhere: true }],
  ["antasta", { verdict: "die-reused", letters: ["A"] }],
  ["stativ", { verdict: "die-reused", letters: ["T"] }],
])("names the letters that stop %s", (key, fault) => {
  expect(pathFault(EXAMPLE_BOARD, key)).toEqual(fault);
});

test("keeps the dice already chosen", () => {
  expect(findPath(EXAMPLE_BOARD, "tes", [7])).toEqual([7, 2, 6]);
  expect(findPath(EXAMPLE_BOARD, "tes", [13])).toBeNull();
});

test.each([16, 25])("settles a board of %i A's", (dice) => {
  const board = "A".repeat(dice);
  expect(findPath(board, "a".repeat(dice))).toHaveLength(dice);
  expect(pathFault(board, "a".repeat(dice + 1))).toEqual({ verdict: "die-reused", letters: ["A"] });
  expect(pathFault(`${board.slice(1)}B`, `b${"a".repeat(dice - 2)}b`)?.verdict).toBe("die-reused");
});
