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
}

export interface PackedTrie {
  /**
   * The keys in Swedish order, each as the letters that the one before lacks, and then its tag. A tag follows from how
   * a word ends, so the two compress far better together than apart.
   */
  stream: Uint8Array;
  /** For each key, how many letters it shares with the next. */
  shared: Uint8Array;
  levels: number[];
}

export const KEY_ENDS = 1 << 31;

// A byte of the stream is a letter, a leading digit of a tag, or its last digit, from these values on.
const LEADING_DIGIT = 32;
const LAST_DIGIT = 64;
const LEADING_BASE = LAST_DIGIT - LEADING_DIGIT;
const LAST_BASE = 256 - LAST_DIGIT;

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

function leadingDigits(number: number): number[] {
  if (number === 0) return [];
  return [...leadingDigits(Math.floor(number / LEADING_BASE)), LEADING_DIGIT + (number % LEADING_BASE)];
}

/** Takes different keys in Swedish order, and a number for each. */
export function packTrie(keys: readonly string[], tags: readonly number[]): PackedTrie {
  const stream: number[] = [];
  const shared = Uint8Array.from(keys, (key, rank) => sharedLength(key, keys[rank + 1] ?? ""));
  const widths = [1];
  keys.forEach((key, rank) => {
    for (let place = shared[rank - 1] ?? 0; place < key.length; place++) {
      stream.push(letterAt(key, place));
      widths[place + 1] = (widths[place + 1] ?? 0) + 1;
    }
    const tag = tags[rank] ?? 0;
    stream.push(...leadingDigits(Math.floor(tag / LAST_BASE)), LAST_DIGIT + (tag % LAST_BASE));
  });
  const levels = [0];
  for (const width of widths) levels.push((levels.at(-1) ?? 0) + width);
  return { stream: Uint8Array.from(stream), shared, levels };
}

export function unpackTrie({ stream, shared, levels }: PackedTrie): Trie {
  const nodeCount = levels.at(-1) ?? 0;
  const trie: Trie = {
    letters: new Int32Array(nodeCount),
    firstChild: new Int32Array(nodeCount),
    ranks: new Int32Array(nodeCount),
    levels,
    tags: new Int32Array(shared.length),
  };
  const { letters, firstChild, ranks, tags } = trie;
  const latestAtDepth = Int32Array.from(levels, (first) => Math.max(first - 1, 0));
  firstChild[0] = 1;
  for (let at = 0, node = 0, depth = 0, rank = 0, tag = 0; at < stream.length; at++) {
    const byte = stream[at] as number;
    if (byte < LEADING_DIGIT) {
      const child = ++(latestAtDepth[++depth] as number);
      firstChild[child] = (latestAtDepth[depth + 1] as number) + 1;
      // Fresh memory that is read before it is written costs two page faults instead of one.
      letters[child] = 0;
      (letters[node] as number) |= 1 << byte;
      node = child;
    } else if (byte < LAST_DIGIT) {
      tag = tag * LEADING_BASE + byte - LEADING_DIGIT;
    } else {
      letters[node] = KEY_ENDS;
      ranks[node] = rank;
      tags[rank] = tag * LAST_BASE + byte - LAST_DIGIT;
      tag = 0;
      depth = shared[rank++] as number;
      node = latestAtDepth[depth] as number;
    }
  }
  return trie;
}

/** The node that a letter leads to from `node`, or -1. */
export function childOf({ letters, firstChild }: Trie, node: number, letter: number): number {
  const onward = (letters[node] ?? 0) & ~KEY_ENDS;
  const bit = 1 << letter;
  return onward & bit ? (firstChild[node] as number) + countBits(onward & (bit - 1)) : -1;
}

/** The node where a key ends, or -1 where the trie lacks the key. */
export function nodeOf(trie: Trie, key: string): number {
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
