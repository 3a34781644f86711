import { adjustLexicon } from "../lexicon/forbidden.ts";
import type { LineProblem } from "../lexicon/lines.ts";
import { readLexicon } from "../lexicon/read-lexicon.ts";
import { lexiconFromText } from "../lexicon/user-list.ts";
import type { Result } from "../rules/result.ts";
import { createEngine } from "../solver/create-engine.ts";
import { parseDice } from "../solver/dice.ts";
import { type Game, gameOf } from "./game.ts";

export interface LoadOptions {
  /** A word list to use in place of SAOL 14: a word a line, or Språkbanken's JSONL. */
  words?: { name: string; text: string };
  /** Words to add to the forbidden list. */
  forbid?: readonly string[];
  /** Words to take off the forbidden list. */
  permit?: readonly string[];
  /** The six faces of each of 16 or 25 dice. */
  dice?: readonly string[];
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function accepted<Value>(place: string, result: Result<Value, LineProblem<string>>): Value {
  if (result.ok) return result.value;
  throw new RangeError(`${place} ${result.problem.line}: ${result.problem.message}`);
}

/** Loads the word list. Rejects with a `RangeError` that names the line where `words` or `dice` cannot be read. */
export async function loadGame({ words, forbid = [], permit = [], dice }: LoadOptions = {}): Promise<Game> {
  // As a module the list reaches Node and every bundler alike, with no file to copy or fetch.
  const packed = await import("./packed.js");
  const builtIn = readLexicon({ words: fromBase64(packed.words), frequency: fromBase64(packed.frequency) });
  const list = words
    ? accepted(`${words.name}, line`, lexiconFromText(words.name, words.text, builtIn)).lexicon
    : builtIn;
  const faces = dice && accepted("Die", parseDice(dice.join("\n")));
  return gameOf(createEngine(adjustLexicon(list, { forbid, permit }), { dice: faces }));
}
