import type { Lexicon } from "../lexicon/lexicon.ts";
import { letterAt, nodeOf } from "../lexicon/trie.ts";
import { type Board, sizeOf, spell } from "../rules/board.ts";
import { countDice, firstDie, touching } from "../rules/dice-set.ts";
import { longestFirst } from "../rules/letters.ts";
import type { Engine, FoundWord } from "./engine.ts";

export interface Solver {
  tally: Engine["tally"];
  list(board: Board): FoundWord[];
}

export function createSolver(lexicon: Lexicon): Solver {
  const trie = lexicon.trie();
  const forbidden = new Set(Array.from(lexicon.forbidden, (key) => nodeOf(trie, key)));
  const search = (board: Board): number[][] => {
    const found = new Map<number, number[]>();
    const path: number[] = [];
    const walk = (parent: number, dice: number, used: number): void => {
      const letters = trie.letters[parent] as number;
      for (let left = dice; left; left &= left - 1) {
        const die = firstDie(left);
        const bit = 1 << letterAt(board, die);
        if (!(letters & bit)) continue;
        const node = (trie.firstChild[parent] as number) + countDice(letters & (bit - 1));
        path.push(die);
        if (trie.ends[node] && path.length > 2 && !forbidden.has(node)) found.set(node, [...path]);
        walk(node, touching(1 << die, sizeOf(board)) & ~used, used | (1 << die));
        path.pop();
      }
    };
    walk(0, (1 << board.length) - 1, 0);
    return [...found.values()];
  };
  return {
    tally(board) {
      const paths = search(board);
      return { words: paths.length, points: paths.reduce((sum, path) => sum + (1 << (path.length - 3)), 0) };
    },
    list: (board) =>
      search(board)
        .map((path) => {
          const key = spell(board, path);
          return { key, word: lexicon.spellingOf(key), path };
        })
        .sort(longestFirst),
  };
}
