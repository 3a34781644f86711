import { type Observable, observable } from "./observable.ts";
import { slot } from "./storage.ts";

/** A choice that the device remembers. */
export function preference<Value>(
  name: string,
  fallback: Value,
  isValid: (stored: unknown) => boolean,
): Observable<Value> {
  const store = slot(name);
  const stored = store.load();
  const value = observable(isValid(stored) ? (stored as Value) : fallback);
  value.subscribe(() => store.save(value.get()));
  return value;
}

export const THEMES = ["auto", "light", "dark"] as const;

export const theme = preference<(typeof THEMES)[number]>("theme", "auto", (stored) => THEMES.some((t) => t === stored));
export const muted = preference("muted", false, (stored) => typeof stored === "boolean");
export const playerName = preference("name", "", (stored) => typeof stored === "string");
