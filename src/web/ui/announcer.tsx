import type { VNode } from "preact";
import { observable, useObserved } from "../platform/observable.ts";
import { share } from "../platform/share.ts";
import "./announcer.css";
import { uiText } from "./messages.ts";

const SHOWN_MS = 4500;

const notices = observable<{ id: number; text: string; isShown: boolean }[]>([]);
let lastId = 0;

function post(text: string, isShown: boolean): void {
  const id = ++lastId;
  notices.set([...notices.get().filter((notice) => !(isShown && notice.isShown)), { id, text, isShown }]);
  setTimeout(() => notices.set(notices.get().filter((notice) => notice.id !== id)), SHOWN_MS);
}

/** Says something to screen readers alone. */
export const announce = (text: string): void => post(text, false);

/** Shows a short note for a moment, and says it. */
export const toast = (text: string): void => post(text, true);

/** Shares or copies, and tells the player where the system does not. */
export async function shareText(text: string): Promise<void> {
  const outcome = await share(text);
  if (outcome !== "shared") toast(outcome === "copied" ? uiText().copied : uiText().copyFailed);
}

export function Announcer(): VNode {
  return (
    <div class="announcer" role="log" aria-live="polite">
      {useObserved(notices).map(({ id, text, isShown }) => (
        <p key={id} class={isShown ? "toast" : "unseen"}>
          {text}
        </p>
      ))}
    </div>
  );
}
