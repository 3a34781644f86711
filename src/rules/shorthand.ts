import { keyOf, MIN_WORD_LENGTH, tidy } from "./letters.ts";

export const MAX_ENTRY_LENGTH = 100;

/**
 * The words that an entry stands for, always at least one: `tes-t-a` gives tes, test and testa.
 * `isHeadword` tells whether an entry with a hyphen is spelled as a headword, and so is one word.
 */
export function expandEntry(entry: string, isHeadword: (hyphenated: string) => boolean): string[] {
  const text = tidy(entry);
  if (!text.includes("-") || isHeadword(text)) return [text];
  const parts = text.split("-").filter((part) => part !== "");
  if (parts.length === 0) return [text];
  const words: string[] = [];
  let word = "";
  for (const [index, part] of parts.entries()) {
    word += part;
    const isKept = index === parts.length - 1 || (keyOf(word) ?? word).length >= MIN_WORD_LENGTH;
    if (isKept) words.push(word);
  }
  return words;
}

/** The letters before each hyphen of a tidied entry, summed: what its shorthand saves the writer. */
export function repeatedLetters(entry: string): number {
  let [letters, hyphens] = [0, 0];
  for (let at = entry.indexOf("-"); at >= 0; at = entry.indexOf("-", at + 1)) letters += at - hyphens++;
  return letters;
}
