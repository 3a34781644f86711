import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { ROOM_LIMITS } from "../src/protocol/limits.ts";
import { MAX_NAME_LENGTH } from "../src/rules/names.ts";
import { MAX_ENTRY_LENGTH } from "../src/rules/shorthand.ts";
import { startServer } from "../src/server/server.ts";
import { engine } from "./support/engine.ts";

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const page = read("docs/protocol.md");
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the example client plays its round and prints what the page says", async () => {
  const data = mkdtempSync(join(tmpdir(), "ordrazzel-"));
  const server = await startServer({ engine, port: 0, host: "127.0.0.1", data });
  onTestFinished(async () => {
    await server.close();
    rmSync(data, { recursive: true });
  });
  const options = { cwd: new URL("..", import.meta.url), timeout: 50_000 };
  const run = promisify(execFile)(process.execPath, ["--input-type=module", "-", server.url], options);
  run.child.stdin.end(block("js"));
  expect(await run).toEqual({ stdout: block("text"), stderr: "" });
});

test.each([
  ["client-messages.ts", /v\.literal\("([a-z-]+)"\)/g],
  ["server-messages.ts", /type: "([a-z-]+)"/g],
  ["refusals.ts", /"([a-z-]+)"/g],
  ["view.ts", /"([a-z-]+)"/g],
])("the page names everything in %s", (file, pattern) => {
  const names = all(read(`src/protocol/${file}`), pattern);
  expect(names.length).toBeGreaterThan(5);
  expect(names.filter((name) => !new RegExp(`\`${name}[\` ]`).test(page))).toEqual([]);
});

test("the page states the room's limits", () => {
  const stated = all(page.split("## Limits")[1], /\| (\d+) +\|$/gm).map(Number);
  expect(stated).toEqual([...Object.values(ROOM_LIMITS), MAX_NAME_LENGTH, MAX_ENTRY_LENGTH]);
});
