import { ALPHABET, foldLetters } from "./letters.ts";
import { failure, type Result, success } from "./result.ts";

/** The letters of the dice, row by row, as capitals run together. Made by `parseBoard` or a shake. */
export type Board = string & { readonly brand: "Board" };

export const BOARD_SIZES = [4, 5] as const;

/** Dice along one side. */
export type BoardSize = (typeof BOARD_SIZES)[number];

/** Dice in the order that a word visits them, numbered from 0, row by row. */
export type Path = readonly number[];

export type BoardProblem = { code: "bad-sign"; sign: string } | { code: "wrong-length"; letters: number };

export const EXAMPLE_BOARD = "ETEANASTOÄVIITVI" as Board;

/** Reads 16 or 25 letters. Case, white space, slashes and commas are ignored. */
export function parseBoard(text: string): Result<Board, BoardProblem> {
  const letters = foldLetters(text).replace(/[\s/,]/g, "");
  for (const sign of letters) {
    if (!ALPHABET.includes(sign)) return failure({ code: "bad-sign", sign });
  }
  if (!BOARD_SIZES.some((size) => size * size === letters.length)) {
    return failure({ code: "wrong-length", letters: letters.length });
  }
  return success(letters.toUpperCase() as Board);
}

export function sizeOf(board: Board): BoardSize {
  return board.length === 25 ? 5 : 4;
}

export function rowsOf(board: Board): string[] {
  const size = sizeOf(board);
  return Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
}

export function areNeighbours(a: number, b: number, size: BoardSize): boolean {
  const across = Math.abs((a % size) - (b % size));
  const down = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  return Math.max(across, down) === 1;
}

/** The key that a path spells. */
export function spell(board: Board, path: Path): string {
  return path.map((die) => board.charAt(die).toLowerCase()).join("");
}
