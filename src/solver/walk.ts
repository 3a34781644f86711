import { letterAt, type Trie } from "../lexicon/trie.ts";
import { BOARD_SIZES, type Board, type Path, sizeOf } from "../rules/board.ts";
import { firstDie, touching } from "../rules/dice-set.ts";

// The solver's inner loop. A recursive walk spends its time on branches that the processor guesses wrong, and waits
// for each node to come from memory. This one works through a queue of steps, and never branches on what it finds: it
// always writes a new step, and moves the queue's end past it only if it is worth taking.

/** Several times what a rich 5×5 board takes. A power of two. */
const MAX_STEPS = 1 << 15;
const DIE_BITS = 5;
const DIE = (1 << DIE_BITS) - 1;
/** The limit is checked once a step, and a step may add one entry for each die. */
export const CAPACITY = MAX_STEPS + DIE + 1;

// A step stands at a node, and goes on to each of the dice that are open to it.
const stepNode = new Int32Array(CAPACITY);
const stepOpen = new Int32Array(CAPACITY);
const stepUsed = new Int32Array(CAPACITY);
/** A trail is a path in one number: its last die, and above that the step that holds the trail before. */
const stepTrail = new Int32Array(CAPACITY);

/** After a walk: for each path that spells a key, the node where it ends. Every walk writes over the last one's. */
const foundNode = new Int32Array(CAPACITY);
/** After a walk with `keepPaths`: the trail of each such path. */
const foundTrail = new Int32Array(CAPACITY);
export const found = { nodes: foundNode, trails: foundTrail };

// A set of letters is looked up in two halves, so that the tables stay small.
const HALF = 15;
const LOW_HALF = (1 << HALF) - 1;
const bitCounts = new Uint8Array(1 << HALF);
for (let size = 1; size < bitCounts.length; size *= 2) {
  bitCounts.set(
    bitCounts.subarray(0, size).map((count) => count + 1),
    size,
  );
}

const NEIGHBOURS = new Map(
  BOARD_SIZES.map((size) => [size, Int32Array.from({ length: size * size }, (_, die) => touching(1 << die, size))]),
);

// These describe the board that is being walked.
const neighbours = new Int32Array(32);
const lettersBefore = new Int32Array(32);
const diceByLetter = new Int32Array(32);
const diceByLowLetters = new Int32Array(1 << HALF);
const diceByHighLetters = new Int32Array(1 << HALF);

const highestBit = (bits: number): number => (31 - Math.clz32(bits)) | 0;

/** 1 where any bit is set, or else 0. */
const isAny = (bits: number): number => ((0 - bits) | 0) >>> 31;

/** Fills in, for each set of the board's letters within one half, the dice that show them. */
function tabulate(table: Int32Array, letters: number, firstLetter: number): void {
  for (let set = letters & -letters; set !== 0; set = (set - letters) & letters) {
    const letter = highestBit(set);
    table[set] = (table[set ^ (1 << letter)] as number) | (diceByLetter[firstLetter + letter] as number);
  }
}

/** Gives the set of the board's letters. */
function layOut(board: Board): number {
  const shown = board.toLowerCase();
  let letters = 0;
  neighbours.set(NEIGHBOURS.get(sizeOf(board)) ?? []);
  diceByLetter.fill(0);
  for (let die = 0; die < shown.length; die++) {
    const letter = letterAt(shown, die);
    if (letter < 0) throw new Error(`${JSON.stringify(board)} is not a board`);
    letters |= 1 << letter;
    lettersBefore[die] = (1 << letter) - 1;
    (diceByLetter[letter] as number) |= 1 << die;
  }
  tabulate(diceByLowLetters, letters & LOW_HALF, 0);
  tabulate(diceByHighLetters, letters >> HALF, HALF);
  return letters;
}

/** A word on the board that is laid out begins with two dice that touch. */
function unfoldFor(trie: Trie, shown: string): void {
  for (let die = 0; die < shown.length; die++) {
    for (let next = neighbours[die] as number; next !== 0; next &= next - 1) {
      trie.unfold(letterAt(shown, die), letterAt(shown, firstDie(next)));
    }
  }
}

/** By table, since the arithmetic of `countDice` makes the walk a few percent slower. */
const countLetters = (letters: number): number =>
  (bitCounts[letters & LOW_HALF] as number) + (bitCounts[letters >> HALF] as number);

const diceShowing = (letters: number): number =>
  (diceByLowLetters[letters & LOW_HALF] as number) | (diceByHighLetters[letters >> HALF] as number);

/** Follows every path that begins a key. Gives how many spell one, or -1 where the board takes too many steps. */
export type Walk = (board: Board, keepPaths: boolean) => number;

/** A closure, since the compiler can then treat the trie's arrays as constants. */
export function createWalk(trie: Trie): Walk {
  const { letters, firstChild } = trie;
  return (board, keepPaths) => {
    const shown = layOut(board);
    if (!trie.isUnfolded()) unfoldFor(trie, board.toLowerCase());
    stepNode[0] = 0;
    stepUsed[0] = 0;
    stepOpen[0] = diceShowing((letters[0] as number) & shown);
    let end = isAny(stepOpen[0]);
    let count = 0;
    for (let step = 0; step < end; step = (step + 1) | 0) {
      if ((end | count) >= MAX_STEPS) return -1;
      const node = stepNode[step] as number;
      const used = stepUsed[step] as number;
      const children = letters[node] as number;
      const eldest = firstChild[node] as number;
      let open = stepOpen[step] as number;
      do {
        const die = highestBit(open);
        open ^= 1 << die;
        const child = (eldest + countLetters(children & (lettersBefore[die] as number))) | 0;
        const onward = letters[child] as number;
        const nextDice = diceShowing(onward & shown) & (neighbours[die] as number) & ~used;
        stepNode[end] = child;
        stepOpen[end] = nextDice;
        stepUsed[end] = used | (1 << die);
        foundNode[count] = child;
        if (keepPaths) {
          const trail = (step << DIE_BITS) | die;
          stepTrail[end] = trail;
          foundTrail[count] = trail;
        }
        end = (end + isAny(nextDice)) | 0;
        count = (count + (onward >>> 31)) | 0;
      } while (open !== 0);
    }
    return count;
  };
}

/** The dice of a trail from the last walk. */
export function pathOf(wholeTrail: number, length: number): Path {
  const path = new Array<number>(length);
  for (let place = length - 1, trail = wholeTrail; place >= 0; place--) {
    path[place] = trail & DIE;
    trail = stepTrail[trail >> DIE_BITS] as number;
  }
  return path;
}
