import type { Board } from "./board.ts";
import { type Bonus, mostPointsFirst, pointsForWord } from "./points.ts";
import type { Judgement } from "./verdict.ts";

/** One player's words, already judged. `id` tells players apart within the round. */
export interface JudgedSheet {
  id: number;
  name: string;
  words: readonly Judgement[];
}

export interface Standing {
  id: number;
  name: string;
  /** Digits, since a sum can pass what a JSON number holds. */
  points: string;
  /** Equal points share a place: 1, 1, 3. */
  place: number;
}

export interface ScoredWord {
  key: string;
  /** As printed in the word list. */
  word: string;
  /** Ids, in the order of the sheets. */
  finders: number[];
  /** What each finder gets. */
  points: string;
}

/** The part of a round's outcome that everyone may see: it holds no refused word. */
export interface Score {
  board: Board;
  bonus: Bonus;
  /** By place; ties keep the order of the sheets. */
  standings: Standing[];
  words: ScoredWord[];
}

/** Compares the sheets. `spellingOf` gives a key's printed spelling. */
export function compareSheets(
  board: Board,
  sheets: readonly JudgedSheet[],
  bonus: Bonus,
  spellingOf: (key: string) => string,
): Score {
  const findersByKey = new Map<string, Set<number>>();
  for (const { id, words } of sheets) {
    for (const { key, verdict } of words) {
      if (verdict === "ok" && key !== null) findersByKey.set(key, (findersByKey.get(key) ?? new Set<number>()).add(id));
    }
  }
  const totals = new Map<number, bigint>();
  const words = Array.from(findersByKey, ([key, finders]): ScoredWord => {
    const points = pointsForWord(key.length, sheets.length - finders.size, bonus);
    for (const id of finders) totals.set(id, (totals.get(id) ?? 0n) + points);
    return { key, word: spellingOf(key), finders: [...finders], points: String(points) };
  });
  const ranked = sheets
    .map(({ id, name }) => ({ id, name, points: String(totals.get(id) ?? 0n) }))
    .sort(mostPointsFirst);
  const standings = ranked.map((player) => ({
    ...player,
    place: ranked.findIndex(({ points }) => points === player.points) + 1,
  }));
  return { board, bonus, standings, words };
}

/** Where nobody scores, nobody wins. */
export function winnersOf({ standings }: Pick<Score, "standings">): Standing[] {
  return standings.filter(({ place, points }) => place === 1 && points !== "0");
}

/** The words on a board that nobody found, best first, as printed. Neither list holds a forbidden or coarse word. */
export interface MissedWords {
  everyday: string[];
  rare: string[];
}
