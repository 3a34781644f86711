import { MIN_WORD_LENGTH } from "./letters.ts";

export const BONUSES = ["standard", "every-miss", "off"] as const;

/** How players who missed a word turn into extra letters. */
export type Bonus = (typeof BONUSES)[number];

/** The plain table: 1 point for three letters, doubled for each further one. */
export function pointsForLength(letters: number): bigint {
  return letters < MIN_WORD_LENGTH ? 0n : 1n << BigInt(letters - MIN_WORD_LENGTH);
}

export function extraLetters(misses: number, bonus: Bonus): number {
  if (bonus === "off") return 0;
  return bonus === "standard" && misses === 1 ? 0 : misses;
}

/** What each finder gets for a word that `misses` players did not find. */
export function pointsForWord(letters: number, misses: number, bonus: Bonus): bigint {
  return misses === 0 ? 0n : pointsForLength(letters + extraLetters(misses, bonus));
}

/** Highest first, for points as `bigint` or as digits. */
export function mostPointsFirst(a: { points: bigint | string }, b: { points: bigint | string }): number {
  return Math.sign(Number(BigInt(b.points) - BigInt(a.points)));
}
