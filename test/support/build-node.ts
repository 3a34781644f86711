import { execSync } from "node:child_process";

/** The command line and the library are tested as they are shipped. Types are the type check's concern. */
export function setup() {
  execSync("npx tsc -p tsconfig.build.json --noCheck && npx tsx tools/embed-word-list.ts", { stdio: "inherit" });
}
