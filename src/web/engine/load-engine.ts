import frequencyUrl from "../../../dist/data/frequency.bin?url";
import wordsUrl from "../../../dist/data/words.bin?url";
import { readLexicon } from "../../lexicon/read-lexicon.ts";
import { createEngine } from "../../solver/create-engine.ts";
import type { Engine } from "../../solver/engine.ts";

async function fetchBytes(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

let loading: Promise<Engine | null> | undefined;

/** The word list with its solver, on this device. Null where it could not be fetched; the next call tries again. */
export function loadEngine(): Promise<Engine | null> {
  loading ??= Promise.all([fetchBytes(wordsUrl), fetchBytes(frequencyUrl)])
    .then(([words, frequency]) => createEngine(readLexicon({ words, frequency })))
    .catch(() => {
      loading = undefined;
      return null;
    });
  return loading;
}
