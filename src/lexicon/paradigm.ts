import { keyOf, MIN_WORD_LENGTH } from "../rules/letters.ts";
import { inflect } from "./inflect.ts";
import type { Headword } from "./lexicon.ts";
import { sharedLength } from "./trie.ts";

/**
 * How a key is inflected, as changes of its ending parted by spaces: "ok>öcker" makes böcker of bok.
 * Words that inflect alike have the same paradigm, so a few thousand serve the whole list.
 */
export function paradigmOf(key: string, headwords: readonly Headword[]): string {
  const changes = new Set<string>();
  for (const spelling of headwords.flatMap(inflect)) {
    const form = keyOf(spelling);
    if (form === null || form === key || form.length < MIN_WORD_LENGTH) continue;
    const shared = sharedLength(key, form);
    changes.add(`${key.slice(shared)}>${form.slice(shared)}`);
  }
  return [...changes].sort().join(" ");
}

/** Gives a function from a form to the keys that it is a form of. `paradigmOfKey` gives "" outside the list. */
export function baseFinder(
  paradigms: readonly string[],
  paradigmOfKey: (key: string) => string,
): (form: string) => string[] {
  const oldEndings = new Map<string, string[]>();
  for (const change of new Set(paradigms.join(" ").split(" "))) {
    const [old = "", ending] = change.split(">");
    if (ending === undefined) continue;
    if (!oldEndings.get(ending)?.push(old)) oldEndings.set(ending, [old]);
  }
  return (form) => {
    const bases: string[] = [];
    for (let shared = form.length; shared >= 0; shared--) {
      const ending = form.slice(shared);
      for (const old of oldEndings.get(ending) ?? []) {
        const base = form.slice(0, shared) + old;
        if (` ${paradigmOfKey(base)} `.includes(` ${old}>${ending} `)) bases.push(base);
      }
    }
    return bases;
  };
}
