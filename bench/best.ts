// `ordrazzel best` against what 70 seconds of plain annealing found. No word was forbidden then, so none is here.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { atLeast, report } from "./support/figures.ts";

const CLI = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const FORBIDDEN = fileURLToPath(new URL("../data/forbidden.txt", import.meta.url));
const TARGETS = { words: 555, points: 12_387 };

for (const [by, target] of Object.entries(TARGETS)) {
  const args = [CLI, "best", "--by", by, "--seconds", "30", "--permit", FORBIDDEN, "--json"];
  const best = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" }));
  report(`best --by ${by}, 30 s: ${best.board}`, Number(best[by]), { unit: by, target: atLeast(target) });
}
