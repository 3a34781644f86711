import { cleanName } from "../rules/names.ts";
import { type Result, success } from "../rules/result.ts";
import { BOARD_LABEL, type Draft, type DraftSheet, TITLE } from "./draft.ts";
import { addEntries, FULL_STOP } from "./entries.ts";
import { excerpt, type LineProblem, problemAt } from "./problem.ts";
import { MAX_PLAYERS } from "./round.ts";
import type { Cell, Row } from "./rows.ts";

type Sheets = Result<DraftSheet[], LineProblem>;

const PLAYER_HEADING = /^(?:spelare|players?|namn|names?):?$/i;
const WORD_HEADING = /^(?:ord|words?):?$/i;
const NUMBER_HEADING = /^(?:#|nr\.?|no\.?|nummer|rad|row|id|index|unnamed: 0)$/i;
const NOTE_HEADING = /^(?:anteckning(?:ar)?|kommentar(?:er)?|notes?|comments?|poäng|points)$/i;
const NUMBER = /^#?\d+[.)]?$/;
const TOTAL = /^(?:summa|totalt?):?$/i;
const DATE = /\d[-/:]\d/;

const isCapitalised = ({ text }: Cell): boolean => /^\p{Lu}\P{Lu}/u.test(text);
const cellIn = (row: Row, column: number): Cell | undefined => row.find((cell) => cell.column === column);
const stray = ({ line, text }: Cell): Sheets => problemAt(line, { code: "words-without-name", text: excerpt(text) });

/** Without the colon after it, or the apostrophe that kept a spreadsheet from taking it for a formula. */
const nameIn = ({ text }: Cell): string => text.replace(/^'(?=[-=+@])|:$/g, "");

function headingsIn(row: Row): { player: number; word: number } | null {
  const [player, word] = [PLAYER_HEADING, WORD_HEADING].map((heading) => row.find(({ text }) => heading.test(text)));
  return player && word ? { player: player.column, word: word.column } : null;
}

/** A row a word. An empty name cell stands for the name above it, as merged cells are saved. */
function readPairs(heading: Row, columns: { player: number; word: number }, rows: Row[]): Sheets {
  const sheets = new Map<string, DraftSheet>();
  const isLast = columns.word === heading.at(-1)?.column;
  let sheet: DraftSheet | undefined;
  for (const row of rows) {
    const player = cellIn(row, columns.player);
    if (headingsIn(row) || (player && TOTAL.test(player.text))) continue;
    if (player) {
      const name = nameIn(player);
      const identity = cleanName(name).toLowerCase().replace(FULL_STOP, "");
      sheet = sheets.get(identity) ?? { name, line: player.line, entries: [] };
      if (sheets.set(identity, sheet).size > MAX_PLAYERS) return problemAt(player.line, { code: "too-many-players" });
    }
    for (const cell of row.filter(({ column }) => column === columns.word || (isLast && column > columns.word))) {
      if (!sheet) return stray(cell);
      const added = addEntries(sheet.entries, cell.text, cell.line);
      if (!added.ok) return added;
    }
  }
  return success([...sheets.values()]);
}

/** A column a player. Row numbers and columns of notes are passed over. */
function readColumns(heading: Row, rows: Row[]): Sheets {
  const notes = new Set(heading.filter(({ text }) => NOTE_HEADING.test(text)).map(({ column }) => column));
  const names = heading.filter(({ column, text }, at) => !notes.has(column) && (at > 0 || !NUMBER_HEADING.test(text)));
  if (names.length > MAX_PLAYERS) return problemAt(heading[0].line, { code: "too-many-players" });
  const sheets = new Map<number, DraftSheet>(
    names.map((cell) => [cell.column, { name: nameIn(cell), line: cell.line, entries: [] }]),
  );
  for (const cell of rows.flat()) {
    const sheet = sheets.get(cell.column);
    if (!sheet && (notes.has(cell.column) || NUMBER.test(cell.text))) continue;
    if (!sheet) return stray(cell);
    const added = addEntries(sheet.entries, cell.text, cell.line);
    if (!added.ok) return added;
  }
  return success([...sheets.values()]);
}

/** One column is headed by a name, or else is the plain list of the player that the file is named after. */
function readColumn(top: Row, rows: Row[], owner: string): Sheets {
  const [cell] = top;
  const isName = isCapitalised(cell) && !(rows.length > 0 && rows.every(([word]) => isCapitalised(word)));
  const ownerRow: Row = [{ ...cell, text: owner }];
  if (WORD_HEADING.test(cell.text)) return readColumns(ownerRow, rows);
  if (isName || cell.text.toLowerCase() === owner.toLowerCase()) return readColumns(top, rows);
  return readColumns(ownerRow, [top, ...rows]);
}

/** Whether the names run down the first column, or the row of names has lost all but one. */
function lacksNames(above: Row | undefined, [first, ...others]: Row, rows: Row[]): boolean {
  if (others.some(({ text }) => !/^\p{Ll}/u.test(text))) return false;
  if (isCapitalised(first)) return rows.length > 0 && rows.every(([cell]) => isCapitalised(cell));
  return above !== undefined && isCapitalised(above[0]) && !above[0].text.includes(" ") && !TITLE.test(above[0].text);
}

/** The first row of several cells that is neither a date nor a title split at its comma. */
function headingAt(rows: Row[]): number {
  return rows.findIndex((row, index) => {
    if (row.length === 1 || TITLE.test(row[0].text) || row.some(({ text }) => DATE.test(text))) return false;
    const next = rows[index + 1];
    const isPhrase = !row.every(isCapitalised) && row.some(({ text }) => text.includes(" "));
    return !(isPhrase && next && next.length > 1 && next.every(isCapitalised));
  });
}

function readSheets(rows: Row[], owner: string): Sheets {
  for (const [index, row] of rows.entries()) {
    const columns = headingsIn(row);
    if (columns) return readPairs(row, columns, rows.slice(index + 1));
  }
  const at = headingAt(rows);
  const heading = rows[at];
  if (!heading) return rows[0] ? readColumn(rows[0], rows.slice(1), owner) : success([]);
  const below = rows.slice(at + 1);
  if (lacksNames(rows[at - 1], heading, below)) return problemAt(heading[0].line, { code: "no-row-of-names" });
  return readColumns(heading, below);
}

/** Whether rows from a file that is not named as a table are one all the same. Among several, it takes headings. */
export function looksLikeTable(rows: Row[], isOnlyFile: boolean): boolean {
  if (rows.some(headingsIn)) return true;
  const at = headingAt(rows);
  const opensWithNames = rows[at]?.every(({ text }) => /^\p{Lu}/u.test(text)) ?? false;
  return isOnlyFile && opensWithNames && at < rows.length - 1;
}

/** Reads a column a player, or a row a word. The board may stand in a row of its own above. */
export function readTable(rows: Row[], owner: string): Result<Draft, LineProblem> {
  const isBoard = (row: Row): boolean => {
    const label = BOARD_LABEL.exec(row[0].text)?.[0];
    return label !== undefined && (label.endsWith(":") || (row === rows[0] && row.length === 2));
  };
  const boards = rows.filter(isBoard).map((row) => ({
    letters: row
      .map(({ text }) => text)
      .join("")
      .replace(/^(?:bricka|board)\s*:?/i, ""),
    line: row[0].line,
  }));
  const sheets = readSheets(
    rows.filter((row) => !isBoard(row)),
    owner,
  );
  return sheets.ok ? success({ boards, sheets: sheets.value }) : sheets;
}
