import type { HeadwordsByKey } from "../src/lexicon/headwords.ts";
import { strictReasonOf } from "../src/lexicon/headwords.ts";

export function gradeCommonness(headwords: HeadwordsByKey, zipf: ReadonlyMap<string, number>): number[] {
  return Array.from(headwords, ([key, group]) => Math.min(zipf.get(key) ?? 0, strictReasonOf(group) ? 2.5 : 9));
}
