import type { VNode } from "preact";
import "./letter-dice.css";

/** Text laid out as loose dice, as large as the font around it: the logo, a room code, a player's initial. */
export function LetterDice({ text }: { text: string }): VNode {
  return (
    <span class="letter-dice" translate={false} aria-hidden="true">
      {Array.from(text, (letter, place) => (
        <span key={place}>{letter}</span>
      ))}
    </span>
  );
}
