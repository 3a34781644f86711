import { contentLines, type LineProblem } from "../lexicon/lines.ts";
import { BOARD_SIZES, type BoardSize } from "../rules/board.ts";
import { ALPHABET, foldLetters } from "../rules/letters.ts";
import { failure, type Result, success } from "../rules/result.ts";
import type { BoardQuality } from "../rules/settings.ts";
import type { Dice } from "../rules/shake.ts";

/** Our own design, from tools/tune-dice.ts. Every seed's board depends on these faces and their order. */
export const OUR_DICE: Readonly<Record<BoardSize, Dice>> = {
  4: "AAAEEÄ AAEIOÅ AEIOUÖ AAEIYÄ AEIOUA AIEORS TTSRNL TTSKLM SSTRNK RRLNDG VVTSKP NNRLMB TKLSDF VGPRTH SLNMJC TRKDGX".split(
    " ",
  ),
  5: "AAAEEÄ AAEIOÅ AEIOUÖ AAEIYÄ AEIOUA AIEORS TTSRNL TTSKLM SSTRNK RRLNDG VVTSKP NNRLMB TKLSDF VGPRTH SLNMJC TRKDGX AAAEEÄ AAEIOÅ AEIOUÖ TTSRNL TTSKLM SSTRNK RRLNDG VVTSKP NNRLMB".split(
    " ",
  ),
};

/** The fewest words that a shake of each quality holds. */
export const FEWEST_WORDS: Readonly<Record<BoardSize, Record<BoardQuality, number>>> = {
  4: { any: 0, fair: 30, rich: 150 },
  5: { any: 0, fair: 100, rich: 400 },
};

const FACES = 6;

export type DiceProblem = LineProblem<"bad-sign" | "wrong-faces" | "wrong-count">;

/** Reads a die a line: six letters in any case, with or without spaces, commas, semicolons or slashes. */
export function parseDice(text: string): Result<Dice, DiceProblem> {
  const lines = contentLines(text);
  const dice: string[] = [];
  for (const { line, text: written } of lines) {
    const faces = foldLetters(written).replace(/[\s,;/]/g, "");
    const sign = [...faces].find((face) => !ALPHABET.includes(face));
    if (sign !== undefined) {
      return failure({ code: "bad-sign", line, message: `a face shows a letter, and ${JSON.stringify(sign)} is none` });
    }
    if (faces.length !== FACES) {
      return failure({
        code: "wrong-faces",
        line,
        message: `a die has ${FACES} faces, and this one has ${faces.length}`,
      });
    }
    dice.push(faces.toUpperCase());
  }
  if (BOARD_SIZES.some((size) => size * size === dice.length)) return success(dice);
  const message = `a set has 16 dice (or 25, for 5×5), and this one has ${dice.length}`;
  return failure({ code: "wrong-count", line: lines.at(-1)?.line ?? 1, message });
}
