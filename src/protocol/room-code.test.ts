import { expect, test } from "vitest";
import { seededChance } from "../rules/chance.ts";
import { parseRoomCode, randomRoomCode } from "./room-code.ts";

test("every code that is given out can be read back", () => {
  const chance = seededChance("codes");
  const codes = Array.from({ length: 500 }, () => randomRoomCode(chance));
  expect(codes.map(parseRoomCode)).toEqual(codes);
});

test.each(["Bcdfg ", " b c d f g", "bcd-fg."])("%j is read as meant", (typed) => {
  expect(parseRoomCode(typed)).toBe("BCDFG");
});

test.each(["", "BCDF", "BCDFGH", "BCDFA", "../BC"])("%j is no code", (typed) => {
  expect(parseRoomCode(typed)).toBeNull();
});
