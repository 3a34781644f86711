import { adjustLexicon } from "../lexicon/forbidden.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Line, LineProblem } from "../lexicon/lines.ts";
import { lexiconFromText, parseKeys } from "../lexicon/user-list.ts";
import { failure, type Result, success } from "../rules/result.ts";
import { createEngine } from "./create-engine.ts";
import { parseDice } from "./dice.ts";
import type { Engine } from "./engine.ts";

export interface TextFile {
  name: string;
  text: string;
}

/** What a user can give in place of the built-in word list and dice, or to adjust them. */
export interface OwnFiles<File extends TextFile> {
  words: File | null;
  forbid: File[];
  permit: File[];
  dice: File | null;
}

type FileProblem<File> = LineProblem<string> & { file: File };

function inFile<File, Value>(file: File, read: Result<Value, LineProblem<string>>): Result<Value, FileProblem<File>> {
  return read.ok ? read : failure({ ...read.problem, file });
}

function keysIn<File extends TextFile>(files: File[]): Result<string[], FileProblem<File>> {
  const lists: string[][] = [];
  for (const file of files) {
    const keys = inFile(file, parseKeys(file.text));
    if (!keys.ok) return keys;
    lists.push(keys.value);
  }
  return success(lists.flat());
}

/** `onSkipped` hears of the lines of the word list that give nothing to play. */
export function engineFromFiles<File extends TextFile>(
  { words, forbid, permit, dice }: OwnFiles<File>,
  builtIn: Lexicon,
  onSkipped?: (file: File, lines: Line[]) => void,
): Result<Engine, FileProblem<File>> {
  const forbidden = keysIn(forbid);
  if (!forbidden.ok) return forbidden;
  const permitted = keysIn(permit);
  if (!permitted.ok) return permitted;
  const faces = dice && inFile(dice, parseDice(dice.text));
  if (faces?.ok === false) return faces;
  // Adjusted first, since a user's list may hold the inflected forms that must follow their headword.
  const adjusted = adjustLexicon(builtIn, { forbid: forbidden.value, permit: permitted.value });
  const list = words && inFile(words, lexiconFromText(words.name, words.text, adjusted));
  if (list?.ok === false) return list;
  if (words && list?.value.skipped.length) onSkipped?.(words, list.value.skipped);
  return success(createEngine(list?.value.lexicon ?? adjusted, { dice: faces?.value }));
}
