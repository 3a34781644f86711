import { basename } from "node:path";
import { gunzipSync } from "node:zlib";
import { adjustLexicon } from "../lexicon/forbidden.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { LineProblem } from "../lexicon/lines.ts";
import { lexiconFromText, parseKeys } from "../lexicon/user-list.ts";
import type { Result } from "../rules/result.ts";
import { decodeText } from "../sheets/decode.ts";
import { explainSheetProblem } from "../sheets/problem.ts";
import { createEngine } from "../solver/create-engine.ts";
import { parseDice } from "../solver/dice.ts";
import type { Engine } from "../solver/engine.ts";
import { BadInput } from "./bad-input.ts";
import { readBytes } from "./files.ts";
import type { WordFlags } from "./word-flags.ts";

interface TextFile {
  path: string;
  text: string;
}

export interface WordFiles {
  words: TextFile | null;
  forbid: TextFile[];
  permit: TextFile[];
  dice: TextFile | null;
}

const MAX_MEGABYTES = 100;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

function unzipped(path: string, bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch {
    throw new BadInput(`${path}: This gzip file is damaged, or holds more than ${MAX_MEGABYTES} MB`);
  }
}

async function readTextFile(path: string): Promise<TextFile> {
  const bytes = await readBytes(path, MAX_BYTES);
  if (bytes.length > MAX_BYTES) throw new BadInput(`${path}: The file is too large: the limit is ${MAX_MEGABYTES} MB`);
  const text = decodeText(unzipped(path, bytes));
  if (!text.ok) throw new BadInput(explainSheetProblem({ ...text.problem, file: path }));
  return { path, text: text.value };
}

export async function readWordFiles({ words, forbid = [], permit = [], dice }: WordFlags): Promise<WordFiles> {
  return {
    words: words === undefined ? null : await readTextFile(words),
    forbid: await Promise.all(forbid.map(readTextFile)),
    permit: await Promise.all(permit.map(readTextFile)),
    dice: dice === undefined ? null : await readTextFile(dice),
  };
}

function parsed<Value>({ path, text }: TextFile, parse: (text: string) => Result<Value, LineProblem<string>>): Value {
  const result = parse(text);
  if (!result.ok) throw new BadInput(`${path}, line ${result.problem.line}: ${result.problem.message}`);
  return result.value;
}

export function engineWith({ words, forbid, permit, dice }: WordFiles, builtIn: Lexicon): Engine {
  const list = words ? parsed(words, (text) => lexiconFromText(basename(words.path), text, builtIn)).lexicon : builtIn;
  const lexicon = adjustLexicon(list, {
    forbid: forbid.flatMap((file) => parsed(file, parseKeys)),
    permit: permit.flatMap((file) => parsed(file, parseKeys)),
  });
  return createEngine(lexicon, { dice: dice ? parsed(dice, parseDice) : undefined });
}
