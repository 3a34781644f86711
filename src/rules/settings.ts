import type { BoardSize } from "./board.ts";
import type { Bonus } from "./points.ts";

export const MIN_SECONDS = 10;
export const MAX_SECONDS = 30 * 60;

/** What it costs to copy the board with upright letters. */
export const COPY_SECONDS = 5;

export const BOARD_QUALITIES = ["fair", "any", "rich"] as const;

/** How many words a shake must hold to be kept. */
export type BoardQuality = (typeof BOARD_QUALITIES)[number];

/** The house rules. */
export interface Settings {
  seconds: number;
  bonus: Bonus;
  dice: "turned" | "upright";
  /** When word-list verdicts are shown. Path verdicts always come at once. */
  verdicts: "at-once" | "at-end";
  words: "all" | "strict";
  rulings: "table" | "host";
  board: BoardQuality;
  size: BoardSize;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  seconds: 300,
  bonus: "standard",
  dice: "turned",
  verdicts: "at-once",
  words: "all",
  rulings: "table",
  board: "fair",
  size: 4,
};
