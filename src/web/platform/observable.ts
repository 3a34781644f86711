import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside any component, which components can follow. */
export interface Observable<Value> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

export function observable<Value>(initial: Value): Observable<Value> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useObserved<Value>(source: Omit<Observable<Value>, "set">): Value {
  const [, setSeen] = useState({});
  useLayoutEffect(() => source.subscribe(() => setSeen({})), [source]);
  return source.get();
}
