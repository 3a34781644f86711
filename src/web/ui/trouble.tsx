import type { ComponentChildren, VNode } from "preact";
import { href } from "../platform/router.ts";
import { LetterDice } from "./letter-dice.tsx";
import { uiText } from "./messages.ts";
import { useHeading } from "./page.tsx";
import "./trouble.css";

interface Props {
  title: string;
  advice: string;
  /** Ways forward, besides the first page. */
  children?: ComponentChildren;
}

/** A whole screen that says what went wrong and what to do about it. */
export function Trouble({ title, advice, children }: Props): VNode {
  return (
    <main class="trouble stack">
      <LetterDice text="OJ!" />
      <h1 ref={useHeading(title)} tabIndex={-1}>
        {title}
      </h1>
      <p>{advice}</p>
      {children}
      <a class="button" href={href()}>
        {uiText().home}
      </a>
    </main>
  );
}
