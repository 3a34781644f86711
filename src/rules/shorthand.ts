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
  const words = parts.map((_, index) => parts.slice(0, index + 1).join(""));
  return words.filter((word, index) => index === words.length - 1 || (keyOf(word) ?? word).length >= MIN_WORD_LENGTH);
}
