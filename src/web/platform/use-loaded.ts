import { useEffect, useState } from "preact/hooks";

/** What `load` gives, once it has; undefined until then. A new `load` starts over, so keep it stable. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ load: unknown; value: Value }>();
  useEffect(() => {
    let isCurrent = true;
    void load().then((value) => isCurrent && setLoaded({ load, value }));
    return () => {
      isCurrent = false;
    };
  }, [load]);
  return loaded?.load === load ? loaded.value : undefined;
}
