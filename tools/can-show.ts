import type { Dice } from "../src/rules/shake.ts";

/** Whether each of the letters can have a die of its own, by augmenting paths. */
export function canShow(dice: Dice, letters: string): boolean {
  const letterOfDie = new Map<number, string>();
  const place = (letter: string, tried: Set<number>): boolean =>
    dice.some((faces, die) => {
      if (tried.has(die) || !faces.includes(letter)) return false;
      tried.add(die);
      const displaced = letterOfDie.get(die);
      if (displaced !== undefined && !place(displaced, tried)) return false;
      letterOfDie.set(die, letter);
      return true;
    });
  return [...letters].every((letter) => place(letter, new Set()));
}
