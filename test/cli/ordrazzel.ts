import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { BUILT_CLI, CLEAN_ENV } from "../support/server-process.ts";

export const BOARD = "ETEANASTOÄVIITVI";

const folder = mkdtempSync(join(tmpdir(), "ordrazzel-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function scratchFile(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs the built command line to its end. */
export function ordrazzel(args, input = "") {
  return new Promise((resolve) => {
    const options = { env: CLEAN_ENV, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [BUILT_CLI, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    // A command may refuse its input before it has read it all.
    child.stdin.on("error", () => {}).end(input);
  });
}

export async function json(...args) {
  return JSON.parse((await ordrazzel([...args, "--json"])).stdout);
}
