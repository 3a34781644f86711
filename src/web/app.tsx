import type { ComponentType, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { language } from "./platform/language.ts";
import { useObserved } from "./platform/observable.ts";
import { theme } from "./platform/preferences.ts";
import { type PageProps, route } from "./platform/router.ts";
import { Announcer } from "./ui/announcer.tsx";
import { uiText } from "./ui/messages.ts";
import { Trouble } from "./ui/trouble.tsx";

type PageComponent = ComponentType<PageProps>;

/** By the first part of the address. Each page loads by itself, so that a room link fetches only the room. */
const PAGES = new Map<string, () => Promise<PageComponent>>([
  ["", async () => (await import("./home/home-page.tsx")).HomePage],
  ["room", async () => (await import("./room/room-page.tsx")).RoomPage],
  ["screen", async () => (await import("./room/screen-page.tsx")).ScreenPage],
  ["rules", async () => (await import("./rules-page/rules-page.tsx")).RulesPage],
]);

function LazyPage({ load, parts }: PageProps & { load(): Promise<PageComponent> }): VNode | null {
  const [loaded, setLoaded] = useState<{ Page: PageComponent } | "failed">();
  useEffect(() => {
    load().then(
      (Page) => setLoaded({ Page }),
      () => setLoaded("failed"),
    );
  }, [load]);
  if (loaded !== "failed") return loaded ? <loaded.Page parts={parts} /> : null;
  const t = uiText();
  return (
    <Trouble title={t.loadFailed} advice={t.loadFailedAdvice}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t.tryAgain}
      </button>
    </Trouble>
  );
}

export function App(): VNode {
  const [name = "", ...parts] = useObserved(route);
  const lang = useObserved(language);
  const colours = useObserved(theme);
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = colours;
  }, [lang, colours]);
  const load = PAGES.get(name);
  const t = uiText();
  return (
    <>
      {load ? (
        <LazyPage key={name} load={load} parts={parts} />
      ) : (
        <Trouble title={t.noSuchPage} advice={t.linkCutShort} />
      )}
      <Announcer />
    </>
  );
}
