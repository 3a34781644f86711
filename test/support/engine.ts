import { loadBuiltInLexicon } from "../../src/node/word-list.ts";
import { createEngine } from "../../src/solver/create-engine.ts";

/** The engine on the built-in word list. */
export const engine = createEngine(loadBuiltInLexicon());
