/** A value for each key, where many keys share one: the different values, and each key's number among them. */
export interface Column {
  /** The commonest first. */
  values: string[];
  /** The numbers' low bytes, then their next bytes, and so on. The later runs are mostly zero, and compress well. */
  numbers: Uint8Array;
}

export function packColumn(valueByRank: readonly string[]): Column {
  const uses = new Map<string, number>();
  for (const value of valueByRank) uses.set(value, (uses.get(value) ?? 0) + 1);
  const values = [...uses].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  const numberOf = new Map(values.map((value, number) => [value, number]));
  const width = Math.ceil(Math.log2(values.length + 1) / 8);
  const numbers = new Uint8Array(width * valueByRank.length);
  valueByRank.forEach((value, rank) => {
    const number = numberOf.get(value) ?? 0;
    for (let byte = 0; byte < width; byte++) numbers[byte * valueByRank.length + rank] = number >>> (8 * byte);
  });
  return { values, numbers };
}

export function numberAt(numbers: Uint8Array, rank: number, keyCount: number): number {
  let number = 0;
  for (let at = rank, shift = 0; at < numbers.length; at += keyCount, shift += 8) number |= (numbers[at] ?? 0) << shift;
  return number;
}
