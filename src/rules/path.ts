import { type Board, type BoardSize, type Path, sizeOf } from "./board.ts";
import { countDice, type DiceSet, firstDie, hasSeveral, touching } from "./dice-set.ts";

/** Why a key has no path. `letters` are the capitals that caused it. */
export interface PathFault {
  verdict: "missing-letter" | "not-adjacent" | "die-reused";
  letters: string[];
  /** The two letters do touch somewhere, but not where the word so far has to end. */
  touchElsewhere?: true;
}

/**
 * Finding a path is NP-hard on a board of few different letters, so a search gives up after this many guesses.
 * A word of a real language needs a handful.
 */
const MAX_GUESSES = 300;

interface Search {
  size: BoardSize;
  /** For each letter that may not use a die twice, its places in the key. */
  repeats: number[][];
  guesses: number;
}

/** For each letter of the key, the dice that show it. */
function candidatesOf(board: Board, key: string): DiceSet[] {
  const capitals = key.toUpperCase();
  const candidates: DiceSet[] = [];
  for (let place = 0; place < capitals.length; place++) {
    const letter = capitals.charCodeAt(place);
    let dice = 0;
    for (let die = 0; die < board.length; die++) if (board.charCodeAt(die) === letter) dice |= 1 << die;
    candidates.push(dice);
  }
  return candidates;
}

function repeatsOf(key: string): number[][] {
  const repeats: number[][] = [];
  for (let first = 0; first < key.length; first++) {
    const letter = key.charAt(first);
    if (key.indexOf(letter) < first) continue;
    const places: number[] = [];
    for (let place = first; place >= 0; place = key.indexOf(letter, place + 1)) places.push(place);
    if (places.length > 1) repeats.push(places);
  }
  return repeats;
}

/** Strikes the candidates that no path can use. False where a letter is left without a die. */
function narrow(candidates: DiceSet[], { size, repeats }: Search): boolean {
  const at = (place: number): DiceSet => candidates[place] ?? 0;
  const last = candidates.length - 1;
  for (let changed = true; changed; ) {
    changed = false;
    for (let place = 1; place <= last; place++) candidates[place] = at(place) & touching(at(place - 1), size);
    for (let place = last; place > 0; place--) candidates[place - 1] = at(place - 1) & touching(at(place), size);
    // One empty place has by now emptied them all.
    if (candidates[0] === 0) return false;
    for (const places of repeats) {
      let taken = 0;
      let possible = 0;
      for (const place of places) {
        possible |= at(place);
        if (hasSeveral(at(place))) continue;
        if (taken & at(place)) return false;
        taken |= at(place);
      }
      if (countDice(possible) < places.length) return false;
      for (const place of places) {
        if (!hasSeveral(at(place)) || !(at(place) & taken)) continue;
        candidates[place] = at(place) & ~taken;
        changed = true;
      }
    }
  }
  return true;
}

function search(candidates: DiceSet[], state: Search): Path | null {
  if (!narrow(candidates, state)) return null;
  let tightest = -1;
  let fewest = Number.POSITIVE_INFINITY;
  candidates.forEach((dice, place) => {
    const count = countDice(dice);
    if (count > 1 && count < fewest) [tightest, fewest] = [place, count];
  });
  if (tightest < 0) return candidates.map(firstDie);
  for (let dice = candidates[tightest] ?? 0; dice && state.guesses++ < MAX_GUESSES; dice &= dice - 1) {
    const guess = [...candidates];
    guess[tightest] = dice & -dice;
    const path = search(guess, state);
    if (path) return path;
  }
  return null;
}

/** A path that spells `key`. `chosen` can fix the die of some of its letters. */
export function findPath(board: Board, key: string, chosen: readonly (number | undefined)[] = []): Path | null {
  if (key.length > board.length) return null;
  const candidates = candidatesOf(board, key).map((dice, place) => {
    const fixed = chosen[place];
    return fixed === undefined ? dice : dice & (1 << fixed);
  });
  return search(candidates, { size: sizeOf(board), repeats: repeatsOf(key), guesses: 0 });
}

function gapIn(key: string, candidates: DiceSet[], size: BoardSize): PathFault | null {
  const pair = (place: number): string[] => [...key.slice(place - 1, place + 1).toUpperCase()];
  const apart = candidates.findIndex(
    (dice, place) => place > 0 && !(dice & touching(candidates[place - 1] ?? 0, size)),
  );
  if (apart > 0) return { verdict: "not-adjacent", letters: pair(apart) };
  let reached = candidates[0] ?? 0;
  for (let place = 1; place < key.length; place++) {
    reached = (candidates[place] ?? 0) & touching(reached, size);
    if (!reached) return { verdict: "not-adjacent", letters: pair(place), touchElsewhere: true };
  }
  return null;
}

/** A letter that is short of dice, or else the first whose reuse alone would give a path. Null where none is reused. */
function reusedLetter(key: string, candidates: DiceSet[], size: BoardSize): string | null {
  const repeats = repeatsOf(key);
  const letterOf = ([place = 0]: number[] = []): string => key.charAt(place).toUpperCase();
  const scarce = repeats.find((places) => countDice(candidates[places[0] ?? 0] ?? 0) < places.length);
  if (scarce) return letterOf(scarce);
  // The searches share one budget of guesses.
  const state: Search = { size, repeats, guesses: 0 };
  if (search([...candidates], state)) return null;
  const decisive = repeats.find((places) => {
    state.repeats = repeats.filter((other) => other !== places);
    return search([...candidates], state) !== null;
  });
  return letterOf(decisive ?? repeats[0]);
}

/** Why `key` cannot be traced on the board, or null where it can. */
export function pathFault(board: Board, key: string): PathFault | null {
  const candidates = candidatesOf(board, key);
  if (candidates.includes(0)) {
    const missing = [...key.toUpperCase()].filter((_, place) => candidates[place] === 0);
    return { verdict: "missing-letter", letters: [...new Set(missing)] };
  }
  const gap = gapIn(key, candidates, sizeOf(board));
  if (gap) return gap;
  const reused = reusedLetter(key, candidates, sizeOf(board));
  return reused === null ? null : { verdict: "die-reused", letters: [reused] };
}
