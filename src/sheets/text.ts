import type { Board } from "../rules/board.ts";
import { type Result, success } from "../rules/result.ts";
import { judgePath } from "../rules/verdict.ts";
import { BOARD_LABEL, type Draft, type DraftSheet, parseWrittenBoard } from "./draft.ts";
import { addEntry, contentOf, entriesIn, LINE_BREAK } from "./entries.ts";
import { excerpt, type LineProblem, problemAt } from "./problem.ts";
import { MAX_PLAYERS } from "./round.ts";

interface Line {
  number: number;
  /** What stands before the colon, on a line that opens with a name. */
  name: string | null;
  text: string;
}

const NAME = /^([^:]+):(?:\s|$)/;
const TITLE =
  /^(?:(?:ordrazzel|omgång|runda|round|datum|date|titel|title|resultat|results?)\b|(?:spelare|players|ord|words)$)/i;
/** Swedish puts a colon before an ending (sms:a, tv:n, USA:s); anything else after one is a word after a name. */
const ENDING = /^(?:[aenst]|[ae][nrt]s?|[nt]s|a(?:de|nde|re|rna)s?|as|ats|e?rna|na|ning(?:en|ar)?)(?:-|$)/i;
const MAX_BOARD_LINES = 25;
const MAX_TITLE_WORDS = 20;

/** Parts the board's lines from the rest. `boardAt` counts the other lines above the board. */
function readLines(text: string): { lines: Line[]; boards: Draft["boards"]; boardAt: number } {
  const lines: Line[] = [];
  const boards: Draft["boards"] = [];
  let boardAt = 0;
  let linesLeft = 0;
  for (const [index, raw] of text.split(LINE_BREAK).entries()) {
    const content = raw === "" ? "" : contentOf(raw);
    if (content === "") continue;
    const label = BOARD_LABEL.exec(content);
    const name = NAME.exec(content);
    const board = boards.at(-1);
    // Without its colon, "bricka" is a word like any other.
    if (label?.[0].endsWith(":")) {
      boards.push({ letters: content.slice(label[0].length), line: index + 1 });
      [boardAt, linesLeft] = [lines.length, MAX_BOARD_LINES];
    } else if (board && linesLeft > 0 && !content.includes(":") && !parseWrittenBoard(board.letters).ok) {
      board.letters += content;
      linesLeft--;
    } else {
      lines.push({ number: index + 1, name: name?.[1]?.trim() ?? null, text: content.slice(name?.[0].length) });
      linesLeft = 0;
    }
  }
  return { lines, boards, boardAt };
}

function colonProblem(entry: string, line: number): Result<null, LineProblem> {
  const colon = entry.indexOf(":");
  if (colon < 0) return success(null);
  const after = entry.slice(colon + 1);
  if (after === "") return problemAt(line, { code: "name-inside-line", text: excerpt(entry) });
  if (ENDING.test(after) || /^[\d/]/.test(after)) return success(null);
  return problemAt(line, { code: "no-space-after-name", text: excerpt(entry) });
}

function addLine({ entries }: DraftSheet, { number, text }: Line): Result<null, LineProblem> {
  for (const entry of entriesIn(text)) {
    const checked = colonProblem(entry, number);
    const added = checked.ok ? addEntry(entries, entry, number) : checked;
    if (!added.ok) return added;
  }
  return success(null);
}

/** A title is passed over only where it cannot be somebody's sheet, so that no words are lost in silence. */
function checkTitle(line: Line, board: Board | null): Result<null, LineProblem> {
  if (line.name !== null && TITLE.test(line.name)) return success(null);
  const words = line.text.split(/[\s,;]+/, MAX_TITLE_WORDS).filter((word) => word !== "");
  const onBoard = words.filter((word) => board && judgePath(board, word.split("-", 1).join()).verdict === "ok").length;
  if (line.name !== null) {
    const mayBePlayer = onBoard > 0 || (words.length === 0 && !line.name.includes(" "));
    return mayBePlayer ? problemAt(line.number, { code: "unclear-title", text: excerpt(line.name) }) : success(null);
  }
  const tight = words.map((word) => colonProblem(word, line.number)).find((checked) => !checked.ok);
  if (tight) return tight;
  const isSheet = onBoard >= 2 && onBoard * 2 > words.length;
  return isSheet ? problemAt(line.number, { code: "words-without-name", text: excerpt(line.text) }) : success(null);
}

/** Reads `Name: words` under a board. A file that names nobody is the sheet of `owner`. */
export function readText(text: string, owner: string, givenBoard: Board | null): Result<Draft, LineProblem> {
  const { lines, boards, boardAt } = readLines(text);
  const written = parseWrittenBoard(boards[0]?.letters ?? "");
  const board = written.ok ? written.value : givenBoard;
  if (boards.length > 1) return problemAt(boards[1]?.line ?? null, { code: "two-boards" });

  const isPlayer = ({ name }: Line): boolean => name !== null && !TITLE.test(name);
  const below = lines.findIndex((line, index) => index >= boardAt && isPlayer(line));
  const firstPlayer = below >= 0 ? below : lines.findIndex(isPlayer);
  const isPlain = firstPlayer < 0 && (boards.length === 0 || boardAt < lines.length);
  const sheets: DraftSheet[] = isPlain ? [{ name: owner, line: null, entries: [] }] : [];

  for (const [index, line] of lines.entries()) {
    const isTitle = firstPlayer < 0 ? index < boardAt || line.name !== null : index < firstPlayer;
    if (!isTitle && line.name !== null) {
      if (/[,;]/.test(line.name)) return problemAt(line.number, { code: "name-inside-line", text: excerpt(line.name) });
      if (sheets.length === MAX_PLAYERS) return problemAt(line.number, { code: "too-many-players" });
      sheets.push({ name: line.name, line: line.number, entries: [] });
    }
    const sheet = sheets.at(-1);
    const read = sheet && !isTitle ? addLine(sheet, line) : checkTitle(line, board);
    if (!read.ok) return read;
  }
  return success({ boards, sheets });
}
