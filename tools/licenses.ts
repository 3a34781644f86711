import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const ROOT = new URL("../", import.meta.url);
const DATA = new URL("dist/data/", ROOT);
const FONTS = ["nunito", "fraunces"];

/** Puts the credits and licences of the code, the data and the fonts in the build, so that every copy carries them. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    generateBundle() {
      const add = (name: string, file: URL | string): void =>
        void this.emitFile({ type: "asset", fileName: `licenses/${name}.txt`, source: readFileSync(file) });
      add("ordrazzel", new URL("LICENSE", ROOT));
      for (const file of readdirSync(DATA)) {
        if (file.endsWith(".LICENSE.txt")) add(file.replace(".LICENSE.txt", ""), new URL(file, DATA));
      }
      for (const font of FONTS) add(font, createRequire(ROOT).resolve(`@fontsource-variable/${font}/LICENSE`));
    },
  };
}
