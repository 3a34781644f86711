import { below, type Chance } from "../rules/chance.ts";

// Without vowels a code spells no rude word, and has no O or I to mistake for a digit.
const CODE_LETTERS = "BCDFGHJKLMNPRSTVXZ";
export const CODE_LENGTH = 5;
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export function randomRoomCode(chance: Chance): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(below(CODE_LETTERS.length, chance))).join("");
}

/** A code as typed on a phone, in any case and with stray spaces; null where it cannot be one. */
export function parseRoomCode(text: string): string | null {
  const code = text.replace(/[\s.-]/g, "").toUpperCase();
  return CODE.test(code) ? code : null;
}
