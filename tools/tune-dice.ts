// Designs a set of dice, and prints it: npx tsx tools/tune-dice.ts [4|5] [VARIETY]
// The dice in use must not change, since every seed's board would change with them.
import { keysOf } from "../src/lexicon/trie.ts";
import { loadBuiltInLexicon } from "../src/node/word-list.ts";
import { type Board, EXAMPLE_BOARD } from "../src/rules/board.ts";
import { below, seededChance } from "../src/rules/chance.ts";
import { ALPHABET, compareKeys } from "../src/rules/letters.ts";
import { type Dice, shakeDice } from "../src/rules/shake.ts";
import { createEngine } from "../src/solver/create-engine.ts";
import { canShow } from "./can-show.ts";

/** The search starts with vowels and consonants on dice of their own, but for what the example boards need. */
const FOUR =
  "AAEEIÄ AAEIOÅ AEIOUÖ AAEIYÄ AEIOUA AIEOOU TTSRNL TTSKLM SSTRNK RRLNDG VVTSKP NERLMB TKLSDF VGPRAH SLNMJC TIKDGX";
const FIVE = `${FOUR} AAEEIO AEIOUÖ AEÄÅIA TTSRNL TSKLMB SSTRNK RRLNDG VTSKPF NNRLDH`;

const LETTERS = [...ALPHABET.toUpperCase()].filter((letter) => !"QWZ".includes(letter));
const EXAMPLES = [EXAMPLE_BOARD, "ÄNGSKRAMLOSEEKNE"];
const FACES = 6;
const SWEEPS = 6;
const SHAKES = 1000;

const [size = "4", variety = "0.025"] = process.argv.slice(2);
const engine = createEngine(loadBuiltInLexicon());
const chance = seededChance("dice");

const shortWords = [...keysOf(engine.lexicon.trie(), 7).join("").toUpperCase()];
const shares = LETTERS.map((letter) => shortWords.filter((other) => other === letter).length / shortWords.length);

/** A barren board costs far more than a rich one earns. */
const worthOf = (words: number): number => -(((size === "5" ? 150 : 70) / (words + 15)) ** 2);

/** For each letter, the mean worth of a board where this die shows it. */
function measure(dice: Dice, die: number): number[] {
  const worths = LETTERS.map(() => 0);
  for (let shake = 0; shake < SHAKES; shake++) {
    const others = shakeDice(dice.toSpliced(die, 1), chance).board;
    const place = below(dice.length, chance);
    LETTERS.forEach((letter, number) => {
      const { words } = engine.tally((others.slice(0, place) + letter + others.slice(place)) as Board);
      (worths[number] as number) += worthOf(words) / SHAKES;
    });
  }
  return worths;
}

/** Richness alone would give dice of A, R, S and T, and the same words every evening. So straying from Swedish costs. */
function merit(dice: Dice, worths: readonly number[][]): number {
  const faces = [...dice.join("")];
  const richness = faces.reduce(
    (sum, face, at) => sum + (worths[Math.floor(at / FACES)]?.[LETTERS.indexOf(face)] ?? 0) / FACES,
    0,
  );
  const straying = LETTERS.reduce((sum, letter, number) => {
    const count = faces.filter((face) => face === letter).length;
    return sum + count * Math.log(count / (faces.length * (shares[number] ?? 0)));
  }, 0);
  return richness - Number(variety) * straying;
}

function isAllowed(dice: Dice): boolean {
  return (
    LETTERS.every((letter) => dice.join("").includes(letter)) &&
    !dice.some((faces) => /(.)(.*\1){3}/.test(faces)) &&
    EXAMPLES.every((board) => canShow(dice, board))
  );
}

/** The sets where one face of this die is changed, or swapped with another die's. */
function variations(dice: Dice, die: number): Dice[] {
  const faces = [...dice.join("")];
  const varied = Array.from({ length: FACES }, (_, face) => die * FACES + face).flatMap((at) => [
    ...LETTERS.map((letter) => faces.with(at, letter)),
    ...faces.map((letter, other) => faces.with(at, letter).with(other, faces[at] ?? "")),
  ]);
  return varied.map((letters) => letters.join("").match(/.{6}/g) ?? []);
}

let dice: Dice = (size === "5" ? FIVE : FOUR).split(" ");
const worths = dice.map((_, die) => measure(dice, die));
for (let step = 0; step < SWEEPS * dice.length; step++) {
  const die = step % dice.length;
  // Half of the old measure is kept, which evens out chance.
  worths[die] = measure(dice, die).map((worth, number) => (worth + (worths[die]?.[number] ?? 0)) / 2);
  const better = variations(dice, die)
    .map((varied) => ({ varied, merit: merit(varied, worths) }))
    .filter((rated) => !Number.isNaN(rated.merit))
    .sort((a, b) => b.merit - a.merit);
  dice = better.find(({ varied }) => isAllowed(varied))?.varied ?? dice;
}
const inOrder = (faces: string): string => [...faces.toLowerCase()].sort(compareKeys).join("");
console.log(dice.map(inOrder).sort(compareKeys).join(" ").toUpperCase());
