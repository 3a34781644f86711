import { expect, test } from "vitest";
import cases from "../../test/fixtures/rules.json";
import { EXAMPLE_BOARD } from "./board.ts";
import { BONUSES, pointsForWord } from "./points.ts";
import { compareSheets, winnersOf } from "./score.ts";

test.each(cases.points)("$word found by $finders of $players", (example) => {
  for (const bonus of BONUSES) {
    expect(String(pointsForWord(example.word.length, example.players - example.finders, bonus))).toBe(example[bonus]);
  }
});

const score = (...sheets) =>
  compareSheets(
    EXAMPLE_BOARD,
    sheets.map((keys, id) => ({ id, name: `P${id}`, words: keys.map((key) => ({ word: key, key, verdict: "ok" })) })),
    "standard",
    (key) => key,
  );

test("equal points share a place, and a word twice on a sheet counts once", () => {
  const { standings } = score([], ["test", "test"], ["sten"]);
  expect(standings.map(({ id, points, place }) => [id, points, place])).toEqual([
    [1, "8", 1],
    [2, "8", 1],
    [0, "0", 3],
  ]);
});

test("where nobody scores, nobody wins", () => {
  expect(winnersOf(score(["sten"], ["sten"]))).toEqual([]);
  expect(winnersOf(score(["sten"]))).toEqual([]);
  expect(winnersOf(score(["sten"], []))).toMatchObject([{ id: 0, points: "2" }]);
});
