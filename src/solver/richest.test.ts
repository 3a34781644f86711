import { expect, it } from "vitest";
import { engine } from "../../test/support/engine.ts";
import { parseBoard } from "../rules/board.ts";
import { BEST_BOARDS } from "./best-boards.ts";
import { searchRichest } from "./richest.ts";

it("finds the same board however the search is sliced", () => {
  const sliced = searchRichest(engine, { by: "words", seed: "slices" });
  for (let slice = 0; slice < 9; slice++) sliced.advance(100);
  expect(sliced.advance(100)).toEqual(searchRichest(engine, { by: "words", seed: "slices" }).advance(1000));
});

it.each([
  ["words", 4, 450],
  ["points", 4, 3000],
  ["words", 5, 1000],
])("soon finds a board rich in %s, of size %i", (by, size, least) => {
  const { board, ...tally } = searchRichest(engine, { by, size, seed: "soon" }).advance(20_000);
  expect(board).toHaveLength(size * size);
  expect(tally).toEqual(engine.tally(board));
  expect(tally[by]).toBeGreaterThan(least);
});

it.each(BEST_BOARDS)("$board has $words words and $points points", ({ board, size, words, points }) => {
  expect(board).toHaveLength(size * size);
  expect(engine.tally(parseBoard(board).value)).toEqual({ words, points });
});
