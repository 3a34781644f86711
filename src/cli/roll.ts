import { randomUUID } from "node:crypto";
import { Command, Option } from "commander";
import { rowsOf } from "../rules/board.ts";
import { wholeNumber } from "./arguments.ts";
import { counted, drawBoard, paint, printLines, write } from "./terminal.ts";
import { loadEngine, type WordFlags, withWordFlags } from "./word-flags.ts";

interface RollFlags extends WordFlags {
  seed?: string;
  count: number;
  any?: boolean;
  size?: "4" | "5";
  json?: boolean;
}

const MAX_COUNT = 1_000_000;

async function roll(flags: RollFlags): Promise<void> {
  const { seed = randomUUID(), count, json } = flags;
  const engine = await loadEngine(flags);
  const options = { size: flags.size === "5" ? 5 : 4, quality: flags.any ? "any" : "fair" } as const;
  for (let index = 0; index < count; index++) {
    const { board, turns } = engine.shake(index === 0 ? seed : `${seed}\0${index}`, options);
    const { words } = engine.tally(board);
    if (json) await write(`${index === 0 ? "[" : ","}${JSON.stringify({ board, turns, words })}`);
    else await printLines(drawBoard(board, [counted(words, "word"), paint("dim", rowsOf(board).join(" "))]));
  }
  if (json) await write("]\n");
}

export const command = withWordFlags(
  new Command("roll")
    .description("shake the dice")
    .option("--seed <text>", "the same seed gives the same boards")
    .option("--count <number>", "how many boards", wholeNumber(1, MAX_COUNT), 1)
    .option("--any", "keep every shake, however few words it holds")
    .addOption(new Option("--size <dice>", "dice along one side").choices(["4", "5"]))
    .option("--json", "print JSON"),
).action(roll);
