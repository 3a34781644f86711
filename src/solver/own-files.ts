import { adjustLexicon } from "../lexicon/forbidden.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { LineProblem } from "../lexicon/lines.ts";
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

function keysIn<File extends TextFile>(files: File[]): Result<string[], FileProblem<File>> {
  const lists: string[][] = [];
  for (const file of files) {
    const keys = parseKeys(file.text);
    if (!keys.ok) return failure({ ...keys.problem, file });
    lists.push(keys.value);
  }
  return success(lists.flat());
}

export function engineFromFiles<File extends TextFile>(
  files: OwnFiles<File>,
  builtIn: Lexicon,
): Result<Engine, FileProblem<File>> {
  const read = <Value>(
    file: File | null,
    parse: (file: File) => Result<Value, LineProblem<string>>,
  ): Result<Value | undefined, FileProblem<File>> => {
    if (!file) return success(undefined);
    const parsed = parse(file);
    return parsed.ok ? parsed : failure({ ...parsed.problem, file });
  };
  const list = read(files.words, ({ name, text }) => lexiconFromText(name, text, builtIn));
  if (!list.ok) return list;
  const forbid = keysIn(files.forbid);
  if (!forbid.ok) return forbid;
  const permit = keysIn(files.permit);
  if (!permit.ok) return permit;
  const dice = read(files.dice, ({ text }) => parseDice(text));
  if (!dice.ok) return dice;
  const lexicon = adjustLexicon(list.value?.lexicon ?? builtIn, { forbid: forbid.value, permit: permit.value });
  return success(createEngine(lexicon, { dice: dice.value }));
}
