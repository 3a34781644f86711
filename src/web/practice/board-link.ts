import { type Board, type BoardProblem, parseBoard } from "../../rules/board.ts";
import type { Result } from "../../rules/result.ts";

/** The board in a link, which a chat may have cut in the middle of a letter, encoded twice or ended with a full stop. */
export function parseBoardLink(parts: readonly string[]): Result<Board, BoardProblem> {
  const text = parts
    .join("")
    .replace(/(%[C-F][\dA-F](%[89AB][\dA-F])+)/gi, decodeLetter)
    .replace(/(%[\dA-F]{0,2})+$/i, "")
    .replace(/[.!?)\]>"'”]+$/, "");
  return parseBoard(text);
}

function decodeLetter(escaped: string): string {
  try {
    return decodeURIComponent(escaped);
  } catch {
    return escaped;
  }
}
