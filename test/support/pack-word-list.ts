import { packWordList } from "../../tools/packing.ts";

export function setup() {
  packWordList();
}
