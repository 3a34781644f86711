import type { StrictReason } from "../rules/verdict.ts";
import { columnOf } from "./column.ts";
import { type HeadwordsByKey, strictReasonOf } from "./headwords.ts";
import { lazy } from "./lazy.ts";
import { packTrie, unpackTrie } from "./packed-trie.ts";
import { baseFinder, paradigmOf } from "./paradigm.ts";
import { fingerprintOf, joinSections, jsonBytes, readJson, splitSections } from "./sections.ts";
import { rankOf, type Trie } from "./trie.ts";

type Section = "stream" | "shared" | "outline" | "paradigms" | "strict" | "spellings" | "labels";

const STRICT_REASONS = [undefined, "name", "capitals", "cross-reference"] as const;

export interface Labels {
  forbidden: string[];
  coarse: string[];
}

/** Everything that a verdict depends on. Each part is unpacked when it is first needed. */
export interface WordsFile {
  name: string;
  fingerprint: number;
  labels: Labels;
  trie(): Trie;
  /** In the order of the list. A key outside the list is its own spelling. */
  spellingsOf(key: string): string[];
  strictReason(key: string): StrictReason | undefined;
  basesOf(key: string): string[];
}

export function packWords(
  about: { name: string; credit?: string },
  headwords: HeadwordsByKey,
  labels: Labels,
): Uint8Array {
  const groups = [...headwords];
  const paradigms = columnOf(groups.map(([key, group]) => paradigmOf(key, group)));
  const { stream, shared, outline } = packTrie([...headwords.keys()], paradigms.numbers);
  const unlikeKey = groups
    .map(([key, group]) => [key, [...new Set(group.map(({ spelling }) => spelling))].join(" ")])
    .filter(([key, spellings]) => key !== spellings);
  return joinSections(
    { format: "ordrazzel-words", fingerprint: fingerprintOf(stream), ...about },
    {
      stream,
      shared,
      outline: jsonBytes(outline),
      paradigms: jsonBytes(paradigms.values),
      strict: Uint8Array.from(groups, ([, group]) => STRICT_REASONS.indexOf(strictReasonOf(group))),
      spellings: jsonBytes(unlikeKey),
      labels: jsonBytes(labels),
    },
  );
}

export function readWords(file: Uint8Array): WordsFile {
  const { header, sections } = splitSections<Section>(file, "ordrazzel-words");
  const trie = lazy(() => unpackTrie({ ...sections, outline: readJson(sections.outline) }));
  const spellings = lazy(() => new Map(readJson<[string, string][]>(sections.spellings)));
  const findBases = lazy(() => {
    const paradigms = readJson<string[]>(sections.paradigms);
    return baseFinder(paradigms, (key) => {
      const rank = rankOf(trie(), key);
      return rank < 0 ? "" : (paradigms[trie().tags[rank] as number] ?? "");
    });
  });
  return {
    name: header.name ?? "",
    fingerprint: header.fingerprint,
    labels: readJson(sections.labels),
    trie,
    spellingsOf: (key) => spellings().get(key)?.split(" ") ?? [key],
    strictReason: (key) => STRICT_REASONS[sections.strict[rankOf(trie(), key)] ?? 0],
    basesOf: (key) => findBases()(key),
  };
}
