import type { VNode } from "preact";
import { useObserved } from "../platform/observable.ts";
import { recordsText } from "./messages.ts";
import { bestShareRound, longestWordRound } from "./records.ts";
import { records } from "./store.ts";

/** Says so where the round that ended at that time holds a record. A first round has beaten nothing. */
export function NewRecords({ at }: { at: number | null }): VNode | null {
  const t = recordsText();
  const { rounds } = useObserved(records);
  const broken = [
    longestWordRound(rounds)?.at === at && t.longest,
    bestShareRound(rounds)?.at === at && t.bestShare,
  ].filter((name) => name !== false);
  return broken.length > 0 && rounds[0]?.at !== at ? <p>{t.newRecord(broken)}</p> : null;
}
