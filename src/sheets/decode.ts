import { type Result, success } from "../rules/result.ts";
import { excerpt, type LineProblem, problemAt } from "./problem.ts";

// Browsers and Node both have it, but the language's own types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const WORKBOOK_MARKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];
// Node 20 decodes Windows-1252 as Latin-1, which has control characters in the place of these.
const WINDOWS_80_TO_9F = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
// What becomes of å, ä and ö in a file that mixes encodings, or has an old one from DOS or the Mac.
const GARBLED = /\ufffd|Ã[¥¤¶…„–©]|[a-z][ŒŠ†„]/;
// Text that is copied from a chat may come inside a Markdown fence.
const FENCE = /^```\w*$/gm;
const OTHER_FORMAT = /^(%PDF-|\{\\rtf)/;

const startsWith = (bytes: Uint8Array, mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);

/** The byte order of UTF-16 text, told by its mark or by its zero bytes. Null for any other encoding. */
export function utf16OrderOf(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (startsWith(bytes, [0xff, 0xfe])) return "utf-16le";
  if (startsWith(bytes, [0xfe, 0xff])) return "utf-16be";
  const head = bytes.subarray(0, 400);
  const isMostlyZero = (parity: number): boolean =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length > head.length / 4;
  if (isMostlyZero(1)) return "utf-16le";
  return isMostlyZero(0) ? "utf-16be" : null;
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    const order = utf16OrderOf(bytes);
    return order ? new TextDecoder(order).decode(bytes) : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(startsWith(bytes, [0xef, 0xbb, 0xbf]) ? bytes.subarray(3) : bytes)
      .replace(/[\u0080-\u009f]/g, (sign) => WINDOWS_80_TO_9F.charAt(sign.charCodeAt(0) - 0x80));
  }
}

/** The number of the line on which `text[index]` stands. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** Reads UTF-8, UTF-16 or Windows-1252. The text comes without a byte-order mark, and its lines end in "\n". */
export function decodeText(bytes: Uint8Array): Result<string, LineProblem> {
  if (WORKBOOK_MARKS.some((mark) => startsWith(bytes, mark))) return problemAt(null, { code: "workbook" });
  const text = decodeBytes(bytes)
    .replace(/^\ufeff+/, "")
    .replace(/\r\r?\n|\r/g, "\n")
    .replace(FENCE, "");
  if (text.includes("\0") || OTHER_FORMAT.test(text)) return problemAt(null, { code: "not-text" });
  const garbled = text.search(GARBLED);
  if (garbled >= 0) {
    const before = /\S*$/.exec(text.slice(Math.max(0, garbled - 20), garbled));
    const word = /\S*/.exec(text.slice(garbled, garbled + 20));
    return problemAt(lineAt(text, garbled), { code: "garbled", text: excerpt(`${before}${word}`) });
  }
  // DOS programs end a file with Ctrl-Z.
  return success(text.endsWith("\x1a") ? text.slice(0, -1) : text);
}
