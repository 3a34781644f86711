import { countDice as countBits, firstDie as firstBit } from "../rules/dice-set.ts";
import { ALPHABET } from "../rules/letters.ts";

/**
 * The keys as a tree of letters. Nodes are numbered breadth first from the root, 0: a node's children lie side by side,
 * and of two keys the shorter, or else the earlier in Swedish order, has the lower node.
 */
export interface Trie {
  /** For each node, a bit for each letter that leads on from it. The sign bit is set where a key ends. */
  letters: Int32Array;
  firstChild: Int32Array;
  /** For each node where a key ends, the key's rank: its place in Swedish order. */
  ranks: Int32Array;
  /** The first node at each depth, and last the number of nodes. */
  levels: number[];
  /** By rank, the number that each key was packed with. */
  tags: Int32Array;
  /**
   * Fills in the arrays for the keys that begin with these two letters. A first board needs only a few such branches,
   * and a slow phone would wait a tenth of a second for them all.
   */
  unfold(first: number, second: number): void;
  unfoldAll(): void;
  isUnfolded(): boolean;
}

export const KEY_ENDS = 1 << 31;

const LETTER_BY_CODE = new Int8Array(256).fill(-1);
for (const [number, letter] of [...ALPHABET].entries()) LETTER_BY_CODE[letter.charCodeAt(0)] = number;

/** The place in the alphabet of one of a key's letters; -1 for any other sign. */
export function letterAt(key: string, place: number): number {
  return LETTER_BY_CODE[key.charCodeAt(place)] ?? -1;
}

export function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The node that a letter leads to from `node`, or -1. */
export function childOf({ letters, firstChild }: Trie, node: number, letter: number): number {
  const onward = (letters[node] ?? 0) & ~KEY_ENDS;
  const bit = 1 << letter;
  return onward & bit ? (firstChild[node] as number) + countBits(onward & (bit - 1)) : -1;
}

/** The node where a key ends, or -1 where the trie lacks the key. */
export function nodeOf(trie: Trie, key: string): number {
  trie.unfold(letterAt(key, 0), letterAt(key, 1));
  let node = 0;
  for (let place = 0; place < key.length && node >= 0; place++) node = childOf(trie, node, letterAt(key, place));
  return (trie.letters[node] ?? 0) & KEY_ENDS ? node : -1;
}

/** A key's place in Swedish order, or -1 where the trie lacks it. */
export function rankOf(trie: Trie, key: string): number {
  const node = nodeOf(trie, key);
  return node < 0 ? -1 : (trie.ranks[node] as number);
}

/** The keys of at most `maxLength` letters, in Swedish order. */
export function keysOf(trie: Trie, maxLength: number): string[] {
  trie.unfoldAll();
  const keys: string[] = [];
  const visit = (node: number, key: string): void => {
    const letters = trie.letters[node] as number;
    if (letters & KEY_ENDS) keys.push(key);
    if (key.length === maxLength) return;
    let child = trie.firstChild[node] as number;
    for (let onward = letters & ~KEY_ENDS; onward !== 0; onward &= onward - 1) {
      visit(child++, key + ALPHABET.charAt(firstBit(onward)));
    }
  };
  visit(0, "");
  return keys;
}
