import type { Engine } from "../solver/engine.ts";
import type { Limits } from "./limits.ts";
import type { Rooms } from "./rooms.ts";
import type { Store } from "./store/store.ts";
import type { Visitors } from "./visitors.ts";

/** The decoded files that changed the built-in word list and dice, for browsers to play by. */
export interface WordListFiles {
  words?: { name: string; text: string } | undefined;
  forbid?: string | undefined;
  permit?: string | undefined;
  dice?: string | undefined;
}

/** What the routes work with. */
export interface Services {
  engine: Engine;
  wordList: WordListFiles;
  limits: Limits;
  store: Store;
  rooms: Rooms;
  visitors: Visitors;
  addresses(): string[];
}
