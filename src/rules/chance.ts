/** Gives numbers from 0 up to, but not including, 1. */
export type Chance = () => number;

/**
 * The same seed gives the same numbers on every machine and in every release: the daily board and `roll --seed`
 * depend on it. The generator is sfc32, whose 128 bits of state leave room for an unguessable seed.
 */
export function seededChance(seed: string): Chance {
  let [a, b, c, counter] = [0x6f726472, 0x617a7a65, 0x6c203136, 1];
  const next = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };
  for (let i = 0; i < seed.length; i++) {
    a ^= Math.imul(seed.charCodeAt(i), 0x9e3779b1);
    next();
    next();
  }
  for (let i = 0; i < 16; i++) next();
  return next;
}

/** A whole number from 0 up to, but not including, `limit`. */
export function below(limit: number, chance: Chance): number {
  return Math.floor(chance() * limit);
}

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1, chance);
    [result[i], result[j]] = [result[j] as Item, result[i] as Item];
  }
  return result;
}
