import { expect, test } from "vitest";
import { GroupCommit } from "./group-commit.ts";

test("rooms share a commit, in one order, and a room's second item waits for the next", async () => {
  const groups = [];
  const commits = new GroupCommit(async (items) => {
    groups.push(items.map(({ room }) => room).join(""));
    return new Set(groups.length === 1 ? ["A", "B"] : []);
  });
  const stored = await Promise.all([..."BCAB"].map((room) => commits.add({ room })));
  expect([groups, stored]).toEqual([
    ["ABC", "B"],
    [true, false, true, false],
  ]);
});

test("a failed commit fails its own group and no other", async () => {
  let failures = 1;
  const commits = new GroupCommit(async () => {
    if (failures-- > 0) throw new Error("full");
    return new Set(["A"]);
  });
  const outcomes = await Promise.allSettled([..."ABA"].map((room) => commits.add({ room })));
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "fulfilled"]);
});
