import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";

const SOURCE = new URL("../src/", import.meta.url);

/** These run anywhere, and are handed their time, chance and sockets. */
const PURE = ["rules", "lexicon", "solver", "sheets", "protocol", "room", "client"];

const MAY_IMPORT = {
  rules: [],
  lexicon: ["rules"],
  solver: ["rules", "lexicon"],
  sheets: ["rules", "lexicon"],
  protocol: ["rules"],
  room: ["rules", "lexicon", "solver", "sheets", "protocol"],
  client: ["rules", "protocol"],
  node: PURE,
  library: [...PURE, "node"],
  server: [...PURE, "node"],
  cli: [...PURE, "node", "server"],
  web: PURE,
};

const IMPURE = /^(Date|performance|crypto|globalThis|set(Timeout|Interval|Immediate)|requestAnimationFrame)$/;

function* nodesIn(node) {
  if (typeof node !== "object" || node === null) return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

function importFault(file, specifier) {
  const [folder] = file.split("/");
  if (isBuiltin(specifier)) return (PURE.includes(folder) || folder === "web") && `imports ${specifier}`;
  if (!specifier.startsWith(".")) return false;
  const path = posix.join(posix.dirname(file), specifier);
  // The web build takes the packed word list along as files.
  if (folder === "web" && path.startsWith("../dist/data/")) return false;
  const [target] = path.split("/");
  if (target === folder || MAY_IMPORT[folder].includes(target)) return false;
  return target === ".." ? "imports from outside src" : `imports ${target}`;
}

/** What a file under src does that its folder may not. */
function faultsIn(file, code) {
  const [folder] = file.split("/");
  if (!(folder in MAY_IMPORT)) return [`${file} lies outside the table`];
  const { program, errors } = parseSync(file, code);
  const faults = errors.map(({ message }) => `cannot be read: ${message}`);
  for (const { type, source, name, object, property } of nodesIn(program)) {
    if (typeof source?.value === "string") faults.push(importFault(file, source.value));
    if (!PURE.includes(folder)) continue;
    if (type === "Identifier" && IMPURE.test(name)) faults.push(`uses ${name}`);
    if (object?.name === "Math" && property?.name === "random") faults.push("uses Math.random");
  }
  return faults.filter(Boolean).map((fault) => `${file} ${fault}`);
}

test("each folder imports only what the table allows, and the pure ones have no clock, chance or timer", () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  expect(files).toContain("room/decide/decide.ts");
  expect(files.flatMap((file) => faultsIn(file, readFileSync(new URL(file, SOURCE), "utf8")))).toEqual([]);
});

test.each([
  ["client/a.ts", 'import type { A } from "../room/state.ts";', "imports room"],
  ["room/decide/a.ts", 'export * from "../../server/app.ts";', "imports server"],
  ["library/a.ts", 'await import("../server/server.ts");', "imports server"],
  ["library/a.ts", 'type A = import("../server/server.ts").A;', "imports server"],
  ["web/a.tsx", 'import "../node/word-list.ts";', "imports node"],
  ["cli/a.ts", 'import "../../tools/packing.ts";', "imports from outside src"],
  ["rules/a.ts", 'import "node:fs";', "imports node:fs"],
  ["room/a.ts", "new Date();", "uses Date"],
  ["solver/a.ts", "shuffled([], Math.random);", "uses Math.random"],
  ["client/a.ts", "setTimeout(run);", "uses setTimeout"],
  ["extras/a.ts", "", "lies outside the table"],
])("%s is caught at %s", (file, code, fault) => {
  expect(faultsIn(file, code)).toEqual([`${file} ${fault}`]);
});
