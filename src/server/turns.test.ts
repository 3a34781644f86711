import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

test("no more than so many have their turn, and the rest follow in order", async () => {
  const turns = new Turns(2);
  const served = [];
  for (const name of "abcd") turns.take().then(() => served.push(name));
  await settle();
  expect(served.join("")).toBe("ab");
  turns.giveBack();
  await settle();
  expect(served.join("")).toBe("abc");
});
