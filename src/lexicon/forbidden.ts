import { keyOf } from "../rules/letters.ts";
import type { Lexicon } from "./lexicon.ts";

/** Changes to the forbidden list. A word that stands in both is permitted. */
export interface Adjustments {
  forbid?: Iterable<string>;
  permit?: Iterable<string>;
}

/** Whether a key is labelled, or is nothing but an inflected form of labelled headwords. */
export function carriesLabel(
  list: Pick<Lexicon, "has" | "basesOf">,
  labelled: ReadonlySet<string>,
  key: string,
): boolean {
  if (labelled.has(key)) return true;
  if (list.has(key)) return false;
  const bases = list.basesOf(key);
  return bases.length > 0 && bases.every((base) => labelled.has(base));
}

const keysOf = (words: Iterable<string>): string[] => Array.from(words).flatMap((word) => keyOf(word) ?? []);

/** The same word list with more or fewer forbidden words. Inflected forms follow their headword. */
export function adjustLexicon(lexicon: Lexicon, { forbid = [], permit = [] }: Adjustments): Lexicon {
  const permitted = new Set(keysOf(permit));
  const forbidden = new Set([...lexicon.forbidden, ...keysOf(forbid)].filter((key) => !permitted.has(key)));
  return { ...lexicon, forbidden, isForbidden: (key) => !permitted.has(key) && carriesLabel(lexicon, forbidden, key) };
}
