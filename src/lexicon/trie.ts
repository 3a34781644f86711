import { countDice as countBits } from "../rules/dice-set.ts";
import { ALPHABET } from "../rules/letters.ts";

/**
 * The keys as a tree of letters. Nodes are numbered breadth first from the root, 0: a node's children lie side by side,
 * and of two keys the shorter, or else the earlier in Swedish order, has the lower node.
 */
export interface Trie {
  /** For each node, a bit for each letter that leads on from it. */
  letters: Int32Array;
  firstChild: Int32Array;
  /** For each node where a key ends, that key's place in Swedish order plus one; otherwise 0. */
  ends: Int32Array;
  keyCount: number;
}

/** The keys in Swedish order, each as its new letters and then a mark of how many letters the next key shares. */
export interface PackedKeys {
  stream: Uint8Array;
  /** How many nodes the trie has at each depth, the root's included. */
  widths: number[];
}

const FIRST_MARK = 32;

const LETTER_BY_CODE = new Int8Array(256).fill(-1);
for (const [number, letter] of [...ALPHABET].entries()) {
  LETTER_BY_CODE[letter.charCodeAt(0)] = number;
  LETTER_BY_CODE[letter.toUpperCase().charCodeAt(0)] = number;
}

/** A letter's place in the alphabet, whatever its case; -1 for any other sign. */
export function letterAt(text: string, place: number): number {
  return LETTER_BY_CODE[text.charCodeAt(place)] ?? -1;
}

export function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Takes different keys, in Swedish order. */
export function packKeys(keys: readonly string[]): PackedKeys {
  const stream: number[] = [];
  const widths = [1];
  let shared = 0;
  keys.forEach((key, rank) => {
    for (let place = shared; place < key.length; place++) {
      stream.push(letterAt(key, place));
      widths[place + 1] = (widths[place + 1] ?? 0) + 1;
    }
    shared = sharedLength(key, keys[rank + 1] ?? "");
    stream.push(FIRST_MARK + shared);
  });
  return { stream: Uint8Array.from(stream), widths };
}

export function unpackTrie({ stream, widths }: PackedKeys): Trie {
  const nextAtDepth = new Int32Array(widths.length);
  let nodeCount = 0;
  widths.forEach((width, depth) => {
    nextAtDepth[depth] = nodeCount;
    nodeCount += width;
  });
  const letters = new Int32Array(nodeCount);
  const firstChild = new Int32Array(nodeCount);
  const ends = new Int32Array(nodeCount);
  let [node, depth, keyCount] = [0, 0, 0];
  nextAtDepth[0] = 1;
  for (let at = 0; at < stream.length; at++) {
    const byte = stream[at] as number;
    if (byte >= FIRST_MARK) {
      ends[node] = ++keyCount;
      depth = byte - FIRST_MARK;
      node = (nextAtDepth[depth] as number) - 1;
    } else {
      const child = (nextAtDepth[++depth] as number)++;
      if (letters[node] === 0) firstChild[node] = child;
      (letters[node] as number) |= 1 << byte;
      node = child;
    }
  }
  return { letters, firstChild, ends, keyCount };
}

/** The node that a key leads to, or -1. */
export function nodeOf({ letters, firstChild }: Trie, key: string): number {
  let node = 0;
  for (let place = 0; place < key.length; place++) {
    const bit = 1 << letterAt(key, place);
    const onward = letters[node] as number;
    if (!(onward & bit)) return -1;
    node = (firstChild[node] as number) + countBits(onward & (bit - 1));
  }
  return node;
}

/** A key's place in Swedish order, or -1 where the trie lacks it. */
export function rankOf(trie: Trie, key: string): number {
  return (trie.ends[nodeOf(trie, key)] ?? 0) - 1;
}
