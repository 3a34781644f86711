export interface Target {
  text: string;
  isMetBy(figure: number): boolean;
}

interface Presentation {
  unit?: string;
  decimals?: number;
  target?: Target | undefined;
}

const written = (figure: number, decimals?: number): string =>
  figure.toLocaleString("en", { minimumFractionDigits: decimals ?? 0, maximumFractionDigits: decimals ?? 2 });

export const atLeast = (least: number): Target => ({
  text: `at least ${written(least)}`,
  isMetBy: (figure) => figure >= least,
});

export const atMost = (most: number): Target => ({
  text: `at most ${written(most)}`,
  isMetBy: (figure) => figure <= most,
});

export const under = (limit: number): Target => ({
  text: `under ${written(limit)}`,
  isMetBy: (figure) => figure < limit,
});

export const between = (least: number, most: number): Target => ({
  text: `${written(least)} to ${written(most)}`,
  isMetBy: (figure) => figure >= least && figure <= most,
});

export const NONE: Target = { text: "0", isMetBy: (figure) => figure === 0 };

/** Prints a figure beside its target. A miss makes the benchmark exit with 1. */
export function report(name: string, figure: number, { unit = "", decimals = 0, target }: Presentation = {}): void {
  const isMet = target?.isMetBy(figure) ?? true;
  const outcome = target ? `target ${target.text}: ${isMet ? "met" : "MISSED"}` : "";
  console.log(`  ${name.padEnd(52)}${written(figure, decimals).padStart(9)} ${unit.padEnd(9)}${outcome}`.trimEnd());
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
