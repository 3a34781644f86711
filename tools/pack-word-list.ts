import { packWordList } from "./packing.ts";

console.log(packWordList() ? "Packed the word list into dist/data" : "The word list in dist/data is up to date");
