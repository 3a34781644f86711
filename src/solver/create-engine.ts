import { lazy } from "../lexicon/lazy.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { BoardSize } from "../rules/board.ts";
import { seededChance } from "../rules/chance.ts";
import { type Dice, shakeDice } from "../rules/shake.ts";
import { FEWEST_WORDS, OUR_DICE } from "./dice.ts";
import type { Engine } from "./engine.ts";
import { createSolver } from "./solver.ts";

export interface EngineOptions {
  /** These replace our dice for the size of board that they fill. */
  dice?: Dice | undefined;
}

/** With a tiny word list or poor dice no shake may be good enough. Then the best of this many is kept. */
const MAX_SHAKES = 500;

export function createEngine(lexicon: Lexicon, { dice }: EngineOptions = {}): Engine {
  const solver = lazy(() => createSolver(lexicon));
  const diceFor = (size: BoardSize): Dice => (dice?.length === size * size ? dice : OUR_DICE[size]);

  const solve: Engine["solve"] = (board, options) => {
    const words = solver().list(board);
    return options?.strict ? words.filter(({ key }) => !lexicon.strictReason(key)) : words;
  };

  const offer: Engine["offer"] = (board, options) => solve(board, options).filter(({ key }) => !lexicon.isCoarse(key));

  const missed: Engine["missed"] = (board, found, options) => {
    const words = offer(board, options)
      .filter(({ key }) => !found.has(key))
      .sort((a, b) => b.key.length - a.key.length || lexicon.commonness(b.key) - lexicon.commonness(a.key));
    return {
      everyday: words.filter(({ key }) => lexicon.isEveryday(key)).map(({ word }) => word),
      rare: words.filter(({ key }) => !lexicon.isEveryday(key)).map(({ word }) => word),
    };
  };

  const shake: Engine["shake"] = (seed, { size = 4, quality = "fair", strict = false } = {}) => {
    const chance = seededChance(seed);
    let latest = shakeDice(diceFor(size), chance);
    if (quality === "any") return latest;
    let best = { shake: latest, words: 0 };
    for (let shakes = 0; shakes < MAX_SHAKES; shakes++) {
      const words = strict ? solve(latest.board, { strict }).length : solver().tally(latest.board).words;
      if (words >= FEWEST_WORDS[size][quality]) return latest;
      if (words > best.words) best = { shake: latest, words };
      latest = shakeDice(diceFor(size), chance);
    }
    return best.shake;
  };

  return { lexicon, solve, offer, missed, shake, tally: (board) => solver().tally(board) };
}
