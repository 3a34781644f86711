import { simulateMany } from "./simulate.ts";

const [seeds = 10_000, first = 1] = process.argv.slice(2).map(Number);

if (!Number.isSafeInteger(seeds) || seeds < 1 || !Number.isSafeInteger(first)) {
  console.error("Usage: npm run simulate -- [SEEDS] [FIRST SEED]");
  process.exit(2);
}

const total = await simulateMany(seeds, first);
for (const what of Object.keys(total).sort()) console.log(`${String(total[what]).padStart(10)}  ${what}`);
console.log(`Seeds ${first} to ${first + seeds - 1}: nothing lost, nothing counted twice, and all views agree.`);
