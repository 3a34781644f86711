import { CAPACITY } from "./walk.ts";

/** The places of the first `count` nodes, from the lowest node up. The next sort writes over the result. */
export type NodeSort = (nodes: Int32Array, count: number) => Int32Array;

const halfSorted = new Int32Array(CAPACITY);
const sorted = new Int32Array(CAPACITY);

/** Turns the size of each bucket into the place where it starts. */
function sumUp(buckets: Int32Array): void {
  for (let digit = 0, start = 0; digit < buckets.length; digit++) {
    const size = buckets[digit] as number;
    buckets[digit] = start;
    start = (start + size) | 0;
  }
}

/** A radix sort with two digits, since the built-in sort would take longer than finding the words. */
export function createNodeSort(nodeCount: number): NodeSort {
  const lowBits = (32 - Math.clz32(nodeCount)) >> 1;
  const low = (1 << lowBits) - 1;
  const byLow = new Int32Array(low + 1);
  const byHigh = new Int32Array((nodeCount >> lowBits) + 1);
  return (nodes, count) => {
    byLow.fill(0);
    byHigh.fill(0);
    for (let place = 0; place < count; place++) {
      const node = nodes[place] as number;
      (byLow[node & low] as number)++;
      (byHigh[node >> lowBits] as number)++;
    }
    sumUp(byLow);
    sumUp(byHigh);
    for (let place = 0; place < count; place++) {
      halfSorted[(byLow[(nodes[place] as number) & low] as number)++] = place;
    }
    for (let i = 0; i < count; i++) {
      const place = halfSorted[i] as number;
      sorted[(byHigh[(nodes[place] as number) >> lowBits] as number)++] = place;
    }
    return sorted;
  };
}
