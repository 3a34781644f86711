// Writes the packed word list as a module, which is how the library loads it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { DATA_FOLDER } from "../src/node/word-list.ts";

const LIBRARY_FOLDER = new URL("../library/", DATA_FOLDER);

const parts = ["words", "frequency"].map((name) => {
  const licence = readFileSync(new URL(`${name}.LICENSE.txt`, DATA_FOLDER), "utf8");
  const bytes = readFileSync(new URL(`${name}.bin`, DATA_FOLDER), "base64");
  return `/*! @license\n${licence}*/\nexport const ${name} = "${bytes}";\n`;
});

mkdirSync(LIBRARY_FOLDER, { recursive: true });
writeFileSync(new URL("packed.js", LIBRARY_FOLDER), parts.join(""));
