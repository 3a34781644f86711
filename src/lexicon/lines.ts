import { tidy } from "../rules/letters.ts";

export interface Line {
  /** Counted from 1. */
  line: number;
  text: string;
}

/** What is wrong with a user's file. The message is English, and reads on from "FILE, line N: ". */
export interface LineProblem<Code extends string> {
  code: Code;
  line: number;
  message: string;
}

/** The lines that hold something, without `#` comments. A line of JSON has no comment. */
export function contentLines(text: string): Line[] {
  return text
    .split(/\r\n|[\r\n]/)
    .map((written, index) => {
      const whole = tidy(written);
      const comment = whole.startsWith("{") ? -1 : whole.indexOf("#");
      return { line: index + 1, text: comment < 0 ? whole : whole.slice(0, comment).trimEnd() };
    })
    .filter((line) => line.text !== "");
}
