import { MAX_STEPS } from "./walk.ts";

const DIGIT_BITS = 7;
const DIGIT = (1 << DIGIT_BITS) - 1;

const starts = new Int32Array(DIGIT + 1);
const spare = new Int32Array(MAX_STEPS);

/**
 * Sorts the first `count` nodes, all below `limit`. A radix sort, since the built-in sort would take as long as finding
 * the words. The result lies either in `nodes` or in an array that the next sort writes over.
 */
export function sortNodes(nodes: Int32Array, count: number, limit: number): Int32Array {
  let from = nodes;
  let to: Int32Array = spare;
  for (let shift = 0; shift < 32 - Math.clz32(limit); shift += DIGIT_BITS) {
    starts.fill(0);
    for (let i = 0; i < count; i++) (starts[((from[i] as number) >> shift) & DIGIT] as number)++;
    for (let digit = 0, start = 0; digit <= DIGIT; digit++) {
      const size = starts[digit] as number;
      starts[digit] = start;
      start += size;
    }
    for (let i = 0; i < count; i++) {
      const node = from[i] as number;
      to[(starts[(node >> shift) & DIGIT] as number)++] = node;
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  return from;
}
