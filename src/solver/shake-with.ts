import { seededChance } from "../rules/chance.ts";
import { keyOf, MIN_WORD_LENGTH } from "../rules/letters.ts";
import { failure, type Result, success } from "../rules/result.ts";
import { type Shake, shakeDice } from "../rules/shake.ts";
import type { Engine, ShakeOptions } from "./engine.ts";
import { FEWEST_WORDS, shakeUntil } from "./quality.ts";
import { chanceTour, layAlong, writeInto } from "./tour.ts";

export interface WordProblem {
  code: "invalid" | "too-short" | "too-long" | "forbidden";
  /** In English. */
  message: string;
}

/**
 * A board that holds a word, which need not be in the list: a shake with the word's letters laid along a path. It may
 * thus show what the dice cannot. Where a long word leaves no board good enough, the best one tried is given.
 */
export function shakeWith(
  engine: Engine,
  word: string,
  seed: string,
  { size = 4, quality = "fair", strict = false }: ShakeOptions = {},
): Result<Shake, WordProblem> {
  const key = keyOf(word);
  if (key === null) return failure({ code: "invalid", message: "The word must be one word, of letters only" });
  if (key.length < MIN_WORD_LENGTH)
    return failure({ code: "too-short", message: "A word needs at least three letters" });
  if (key.length > size * size) {
    const message = `The word has ${key.length} letters, and a ${size}×${size} board has ${size * size} dice`;
    return failure({ code: "too-long", message });
  }
  if (engine.lexicon.isForbidden(key)) return failure({ code: "forbidden", message: "That word is forbidden" });
  const chance = seededChance(seed);
  const next = (): Shake => {
    const { board, turns } = shakeDice(engine.diceFor(size), chance);
    return { board: layAlong(chanceTour(size, chance), writeInto(board, key, chance)), turns };
  };
  return success(shakeUntil(FEWEST_WORDS[size][quality], next, (board) => engine.solve(board, { strict }).length));
}
