// The built command line: how fast it starts, and how it streams.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import { EXAMPLE_BOARD } from "../src/rules/board.ts";
import { below, seededChance } from "../src/rules/chance.ts";
import { MAX_FILE_BYTES, MAX_PLAYERS } from "../src/sheets/round.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { atMost, median, report } from "./support/figures.ts";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const STARTS = 31;
/** Makes the command print its peak memory in kB, and the processor time that it used in µs, as it ends. */
const USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    console.error(maxRSS, userCPUTime + systemCPUTime);
  });`)}`;

function millisecondsOf(args: string[]): number {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args);
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return performance.now() - started;
}

function startUp(): void {
  const pairs = Array.from({ length: STARTS }, () =>
    [
      ["-e", "0"],
      [CLI, "solve", EXAMPLE_BOARD],
    ].map(millisecondsOf),
  );
  const medianOf = (side: number): number => median(pairs.map((pair) => pair[side] ?? Number.NaN));
  console.log(`Start to end; median of ${STARTS}`);
  report("node -e 0", medianOf(0), { unit: "ms" });
  report("solve BOARD", medianOf(1), { unit: "ms", target: atMost(2 * medianOf(0) + 50) });
}

async function run(args: string[], input: Iterable<string>) {
  const started = performance.now();
  const child = spawn(process.execPath, ["--import", USAGE, CLI, ...args]);
  let [lines, stderr] = [0, ""];
  child.stdout.on("data", (chunk: Buffer) => {
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
  });
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  Readable.from(input).pipe(child.stdin);
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  const [kilobytes = 0, microseconds = 0] = stderr.split(" ").map(Number);
  const seconds = (performance.now() - started) / 1000;
  return { lines, seconds, megabytes: kilobytes / 1024, cores: microseconds / 1e6 / seconds };
}

async function stream(flags: string[], thousands: number, boards: string[]): Promise<number> {
  const input = Array.from({ length: thousands }, (_, index) => boards[index % boards.length] ?? "");
  const { lines, seconds, megabytes, cores } = await run(["solve", "-", ...flags], input);
  if (lines !== thousands * 1000) throw new Error(`${lines} results came for ${thousands * 1000} boards`);
  console.log(`${["solve -", ...flags].join(" ")}, ${lines.toLocaleString("en")} boards`);
  report("speed", lines / seconds, { unit: "boards/s" });
  report(`cores in use, of ${availableParallelism()}`, cores, { decimals: 1 });
  report("peak memory", megabytes, { unit: "MiB" });
  return megabytes;
}

async function streams(): Promise<void> {
  const engine = createEngine(loadBuiltInLexicon());
  const boards = Array.from({ length: 20 }, (_, block) =>
    Array.from({ length: 1000 }, (_, index) => `${engine.shake(`${block} ${index}`, { quality: "any" }).board}\n`).join(
      "",
    ),
  );
  const few = await stream(["--summary"], 250, boards);
  const growth = (await stream(["--summary"], 1000, boards)) / few;
  report("memory for four times the boards", growth, { unit: "times", decimals: 2, target: atMost(1.25) });
  await stream([], 100, boards);
}

/** The largest round that is read, of made-up entries in two letters: the worst case for the path search. */
async function hostileRound(board: string): Promise<void> {
  const chance = seededChance(board);
  const entry = (): string => Array.from(board, () => "ab".charAt(below(2, chance))).join("");
  const entries = Math.floor(MAX_FILE_BYTES / MAX_PLAYERS / (board.length + 1)) - 1;
  const sheets = Array.from(
    { length: MAX_PLAYERS },
    (_, player) => `P${player}: ${Array.from({ length: entries }, entry).join(" ")}\n`,
  );
  const { seconds } = await run(["score", "-", "--board", board, "--json"], sheets);
  report(`on ${board}`, seconds, { unit: "s", decimals: 1 });
}

startUp();
await streams();
console.log("score, 5 MB of made-up entries");
for (const board of ["AAAAAAAAAAAAAAAA", "AABBABABBBAAABBA", "AABBABABBBAAABBAABABBAABA"]) await hostileRound(board);
