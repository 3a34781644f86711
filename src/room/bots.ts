import type { BotLevel } from "../protocol/view.ts";
import type { Board } from "../rules/board.ts";
import { seededChance } from "../rules/chance.ts";
import type { Settings } from "../rules/settings.ts";
import type { Engine } from "../solver/engine.ts";
import type { PlannedWord } from "./events.ts";

export const BOT_NAMES: Readonly<Record<BotLevel, readonly [string, string]>> = {
  easy: ["Ebba", "Jan"],
  medium: ["Emma", "Mats"],
  hard: ["Eva", "Sten"],
};

const SHARE_FOUND: Readonly<Record<BotLevel, number>> = { easy: 0.12, medium: 0.25, hard: 0.45 };

/** A bot's whole sheet, in the order written. It is planned from the board alone, before anyone has a sheet. */
export function planSheet(
  engine: Engine,
  board: Board,
  settings: Settings,
  level: BotLevel,
  seed: string,
): PlannedWord[] {
  const chance = seededChance(seed);
  const words = engine
    .offer(board, { strict: settings.words === "strict" })
    .map(({ key }) => ({ key, ease: engine.lexicon.commonness(key) - key.length + chance() * 4 }))
    .sort((a, b) => b.ease - a.ease);
  const found = words.slice(0, Math.round(words.length * SHARE_FOUND[level]));
  return found.map(({ key }, index) => ({
    key,
    ms: Math.floor(((index + chance()) / found.length) * settings.seconds * 1000),
  }));
}
