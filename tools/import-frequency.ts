// Makes data/frequency.tsv.gz from a JSON file of { credit, licence, zipf: { key: value } }:
// npx tsx tools/import-frequency.ts sv.json
import { FREQUENCY_SOURCE, readText, writeTable } from "./sources.ts";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Give the path of the frequency JSON");

const { credit, licence, zipf }: { credit: string; licence: string; zipf: Record<string, number> } = JSON.parse(
  readText(file),
);
const rows = Object.entries(zipf).map(([key, value]) => [key, String(value)]);
writeTable(FREQUENCY_SOURCE, `${credit} Licence: ${licence}`, rows);
console.log(`Wrote ${rows.length} rows to data/${FREQUENCY_SOURCE}`);
