import { keysOf } from "../lexicon/trie.ts";
import type { Board, BoardSize, Path } from "../rules/board.ts";
import { below, type Chance, seededChance, shuffled } from "../rules/chance.ts";
import { ALPHABET } from "../rules/letters.ts";
import { shakeDice } from "../rules/shake.ts";
import type { Engine, Tally } from "./engine.ts";
import { bend, chanceTour, layAlong, writeInto } from "./tour.ts";

export interface RichBoard extends Tally {
  board: Board;
}

export interface SearchOptions {
  by: keyof Tally;
  /** Searches that run side by side need a seed each. */
  seed: string;
  size?: BoardSize;
}

/** A search that never ends by itself. The same seed and number of boards give the same result, however sliced. */
export interface RichestSearch {
  /** Tries this many more boards, and gives the best so far. */
  advance(boards: number): RichBoard;
}

/** The letters of rich boards get more tries; the others can still come up. */
const LETTERS = `${"AEIKLNRST".repeat(6)}${"DGMOP".repeat(2)}${ALPHABET.toUpperCase()}`;

/** A board as letters along a tour, so that it can be bent without breaking a long word. */
interface Layout {
  tour: Path;
  letters: string;
}

interface Plan {
  /** How many boards a run tries, for each die. */
  boards: number;
  /** The temperature at a run's start and end, as a share of the score. */
  hot: number;
  cold: number;
  /** The share of tries that bend the tour. */
  bends: number;
  /** The chance that a promising run is followed by another from where it ended. */
  again: number;
}

/** Points come from a few very long words, so that search makes many short runs, each from one such word. */
const PLANS: Readonly<Record<keyof Tally, Plan>> = {
  words: { boards: 1000, hot: 0.03, cold: 0.005, bends: 0, again: 0.5 },
  points: { boards: 6, hot: 0.015, cold: 0.002, bends: 0.8, again: 0.98 },
};

/** A run that ends this near the best board is promising. */
const PROMISING = 0.8;

/** Bends the tour, changes a letter, or swaps two. */
function vary({ tour, letters }: Layout, size: BoardSize, { bends }: Plan, chance: Chance): Layout {
  if (chance() < bends) return { tour: bend(tour, size, chance), letters };
  const put = (text: string, place: number, letter: string): string =>
    text.slice(0, place) + letter + text.slice(place + 1);
  const place = below(letters.length, chance);
  if (chance() < 0.5) return { tour, letters: put(letters, place, LETTERS.charAt(below(LETTERS.length, chance))) };
  const other = below(letters.length, chance);
  return { tour, letters: put(put(letters, place, letters.charAt(other)), other, letters.charAt(place)) };
}

function longestKeys({ lexicon }: Engine, dice: number): string[] {
  const keys = keysOf(lexicon.trie(), dice).filter((key) => !lexicon.forbidden.has(key));
  const longest = keys.reduce((length, key) => Math.max(length, key.length), 0);
  return keys.filter((key) => key.length === longest);
}

/** Looks for the richest board of any letters, whatever the dice can show, by simulated annealing with restarts. */
export function searchRichest(engine: Engine, { by, seed, size = 4 }: SearchOptions): RichestSearch {
  const chance = seededChance(seed);
  const plan = PLANS[by];
  const runLength = plan.boards * size * size;
  const starters = by === "points" ? shuffled(longestKeys(engine, size * size), chance) : [];
  let runs = 0;

  function rate(layout: Layout): { layout: Layout; rich: RichBoard } {
    const board = layAlong(layout.tour, layout.letters);
    const { words, points } = engine.tally(board);
    return { layout, rich: { board, words, points } };
  }

  function freshLayout(): Layout {
    const { board } = shakeDice(engine.diceFor(size), chance);
    const letters = writeInto(board, starters[runs++ % starters.length] ?? "", chance);
    return { tour: chanceTour(size, chance), letters };
  }

  let current = rate(freshLayout());
  let best = current.rich;
  let tried = 0;

  function step(): void {
    const progress = (++tried % runLength) / runLength;
    const isGivenUp = progress === 0 && (current.rich[by] < PROMISING * best[by] || chance() >= plan.again);
    const next = rate(isGivenUp ? freshLayout() : vary(current.layout, size, plan, chance));
    const temperature = plan.hot + (plan.cold - plan.hot) * progress;
    if (isGivenUp || next.rich[by] >= current.rich[by] * chance() ** temperature) current = next;
    if (next.rich[by] > best[by]) best = next.rich;
  }

  return {
    advance(count) {
      for (let i = 0; i < count; i++) step();
      return best;
    },
  };
}
