import type { BoardSize } from "../rules/board.ts";

export interface BestBoard {
  /** What the board is the richest in. */
  by: "words" | "points";
  size: BoardSize;
  board: string;
  words: number;
  points: number;
}

/** The richest boards that `ordrazzel best` has found for SAOL 14, forbidden words left out. Best known, not proven. */
export const BEST_BOARDS: readonly BestBoard[] = [
  { by: "words", size: 4, board: "ATEANRTKKIASSLPM", words: 554, points: 2839 },
  { by: "points", size: 4, board: "SANINITOGASRROKI", words: 293, points: 20433 },
  { by: "words", size: 5, board: "GNDLTAIEASLTRKNSATOAKIMSP", words: 1136, points: 11845 },
];
