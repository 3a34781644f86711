import fc from "fast-check";
import { expect, test } from "vitest";
import { parseClientMessage } from "./client-messages.ts";

const parse = (value) => parseClientMessage(JSON.stringify(value));
const command = (fields) => ({ type: "command", id: 1, command: fields });
const write = { type: "write", n: 1, round: 1, entry: "sten" };

const GOOD = [
  { type: "hello", protocol: 1 },
  { type: "hello", protocol: 1, token: "x".repeat(16), name: "a name that the room will find too long", sitsOut: true },
  { type: "ping", at: 1.5 },
  write,
  { type: "strike", n: 2, round: 1, key: "sten" },
  { type: "recall", round: 1 },
  command({ type: "start", board: "", turns: [0, 3] }),
  command({ type: "change-settings", settings: { seconds: 1800, size: 5 } }),
  command({ type: "hand-in", seat: 2, entries: ["sten"] }),
  command({ type: "vote", question: 1, yes: false }),
];

test.each(GOOD)("%j is read as it stands", (message) => {
  expect(parse(message)).toEqual(message);
});

test.each([
  null,
  { type: "constructor" },
  { type: "hello", protocol: 1, token: "short" },
  { ...write, n: -1 },
  { ...write, n: 1.5 },
  { ...write, entry: "" },
  { ...write, entry: "a".repeat(101) },
  command({ type: "change-settings", settings: { seconds: 9 } }),
  command({ type: "change-settings", settings: { seconds: null } }),
  command({ type: "start", turns: [4] }),
])("%j is refused", (message) => {
  expect(parse(message)).toBeNull();
});

test("fields that this version does not know are dropped", () => {
  const json =
    '{"type":"command","id":1,"more":1,"command":{"type":"change-settings","settings":{"__proto__":{"a":1},"b":2}}}';
  expect(parseClientMessage(json)).toStrictEqual(command({ type: "change-settings", settings: {} }));
});

test("any text gives null, or a message that is read the same once more", () => {
  const damaged = fc
    .tuple(fc.constantFrom(...GOOD), fc.nat(), fc.jsonValue(), fc.boolean())
    .map(([good, place, value, isInner]) => {
      const copy = structuredClone(good);
      const target = (isInner && copy.command) || copy;
      const fields = Object.keys(target);
      target[fields[place % fields.length]] = value;
      return JSON.stringify(copy);
    });
  const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json(), damaged), (text) => {
    const message = parseClientMessage(text);
    if (message !== null) expect(JSON.stringify(parse(message))).toBe(JSON.stringify(message));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(parseClientMessage("[".repeat(60_000))).toBeNull();
});
