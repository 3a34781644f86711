import type { LookUp } from "../results/word-card.tsx";
import { loadBuiltInEngine, lookUpBuiltIn } from "./built-in.ts";

/** The word list with its solver, on this device. Null where it could not be fetched; the next call tries again. */
export const loadEngine = loadBuiltInEngine;

/** Looks a key up in the list that `loadEngine` plays by. */
export const lookUpLocally: LookUp = lookUpBuiltIn;
