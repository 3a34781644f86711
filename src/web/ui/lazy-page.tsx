import type { ComponentType, VNode } from "preact";
import { useCallback } from "preact/hooks";
import type { PageProps } from "../platform/router.ts";
import { useLoaded } from "../platform/use-loaded.ts";
import { uiText } from "./messages.ts";
import { Trouble } from "./trouble.tsx";

export type LoadPage = () => Promise<ComponentType<PageProps>>;

/** A page whose code is fetched when it is first shown. */
export function LazyPage({ load, ...props }: PageProps & { load: LoadPage }): VNode | null {
  const Page = useLoaded(useCallback(() => load().catch(() => null), [load]));
  if (Page !== null) return Page ? <Page {...props} /> : null;
  const t = uiText();
  return (
    <Trouble title={t.loadFailed} advice={t.loadFailedAdvice}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.tryAgain}
      </button>
    </Trouble>
  );
}
