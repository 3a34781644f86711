import { describe, expect, it } from "vitest";
import { engine } from "../../test/support/engine.ts";
import { canShow } from "../../tools/can-show.ts";
import { EXAMPLE_BOARD } from "../rules/board.ts";
import { ALPHABET } from "../rules/letters.ts";
import { OUR_DICE, parseDice } from "./dice.ts";
import { FEWEST_WORDS } from "./quality.ts";

const SHAKES = 20_000;

it("can show the boards of the rules' examples", () => {
  expect(canShow(OUR_DICE[4], EXAMPLE_BOARD)).toBe(true);
  expect(canShow(OUR_DICE[4], "ÄNGSKRAMLOSEEKNE")).toBe(true);
  expect(canShow(OUR_DICE[4], "A".repeat(16))).toBe(false);
});

describe.each([
  { size: 4, mean: 90, different: 20_000 },
  { size: 5, mean: 190, different: 30_000 },
])("our dice for size $size", ({ size, mean, different }) => {
  const dice = OUR_DICE[size];
  const shakes = Array.from({ length: SHAKES }, (_, seed) => engine.shake(`dice ${seed}`, { size, quality: "any" }));

  /** Within five standard deviations. */
  const expectAbout = (count, expected) => expect(Math.abs(count - expected)).toBeLessThan(5 * Math.sqrt(expected));

  it("have six faces each, and every letter but Q, W and Z", () => {
    expect(parseDice(dice.join("\n"))).toEqual({ ok: true, value: dice });
    expect(dice).toHaveLength(size * size);
    expect([...ALPHABET.toUpperCase()].filter((letter) => !dice.join("").includes(letter))).toEqual(["Q", "W", "Z"]);
  });

  it("show every face as often as they should, in every place and turn", () => {
    const faces = [...dice.join("")];
    for (let place = 0; place < dice.length; place++) {
      for (const letter of new Set(faces)) {
        const share = faces.filter((face) => face === letter).length / faces.length;
        expectAbout(shakes.filter(({ board }) => board[place] === letter).length, SHAKES * share);
      }
      for (const turn of [0, 1, 2, 3])
        expectAbout(shakes.filter(({ turns }) => turns[place] === turn).length, SHAKES / 4);
    }
  });

  it("give rich and varied boards", () => {
    const keys = new Set();
    const counts = shakes.map(({ board }) => engine.solve(board).map(({ key }) => keys.add(key)).length);
    expect(counts.reduce((sum, count) => sum + count) / SHAKES).toBeGreaterThanOrEqual(mean);
    expect(counts.filter((count) => count >= FEWEST_WORDS[size].fair).length / SHAKES).toBeGreaterThanOrEqual(0.99);
    expect(keys.size).toBeGreaterThanOrEqual(different);
  });
});

describe("a user's dice", () => {
  const fifteen = "ABCDEF\n".repeat(15);

  it("are read as people write them", () => {
    const { value } = parseDice(`\ufeff# from the attic\r\n\r\na\u030a, ä, ö, é, q, z\r\n${fifteen}`);
    expect(value).toEqual(["ÅÄÖEQZ", ...Array(15).fill("ABCDEF")]);
  });

  it.each([
    [`${fifteen}ABCDE`, "wrong-faces", 16],
    [`ABCDEQu\n${fifteen}`, "wrong-faces", 1],
    [`\nABCDE*\n${fifteen}`, "bad-sign", 2],
    [fifteen, "wrong-count", 15],
    ["", "wrong-count", 1],
  ])("are refused with line and cause (%#)", (text, code, line) => {
    expect(parseDice(text)).toMatchObject({ ok: false, problem: { code, line } });
  });
});
