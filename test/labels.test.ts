import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { compareKeys, keyOf, MIN_WORD_LENGTH } from "../src/rules/letters.ts";

function readLabels(name: string) {
  const text = readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8");
  const [header = [], ...sections] = text
    .trimEnd()
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/));
  return { name, header, sections, keys: sections.flatMap((lines) => lines.slice(1)) };
}

const forbidden = readLabels("forbidden");
const coarse = readLabels("coarse");
const split = (words: string) => words.split(" ");

describe.each([forbidden, coarse])("the form of $name.txt", ({ header, sections, keys }) => {
  it("opens with comments that say how it was labelled", () => {
    expect(header.filter((line) => !line.startsWith("#"))).toEqual([]);
    expect(header.join("\n")).toContain("model-labelled");
  });

  it("holds only playable keys", () => {
    expect(keys.filter((key) => keyOf(key) !== key || key.length < MIN_WORD_LENGTH)).toEqual([]);
  });

  it("repeats no key", () => {
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  it("has a heading and Swedish order in each section", () => {
    for (const [heading, ...section] of sections) {
      expect(heading).toMatch(/^# \S/);
      expect(section).toEqual([...section].sort(compareKeys));
    }
  });
});

describe("what the lists hold", () => {
  it("has no key on both", () => {
    expect(forbidden.keys.filter((key) => coarse.keys.includes(key))).toEqual([]);
  });

  it.each([
    ["origin and skin colour", "neger blatte svartskalle zigenare tattare eskimå mulatt"],
    ["religion, sexuality, gender and disability", "muhammedan fjolla hora slyna miffo krympling"],
    ["compounds and derivatives", "negress zigenarmusik hottentotsk småfjollig horunge slampig"],
    ["variant spellings", "mulatsk mulattsk"],
    ["words that SAOL 14 lacks, with their forms", "nigger negerboll negerbollar lappjävel bögjävlar mongo"],
  ])("forbids slurs: %s", (_kind, words) => {
    expect(split(words).filter((key) => !forbidden.keys.includes(key))).toEqual([]);
  });

  it.each([
    ["swear words", "fan jävla helvete satan skit piss röv arsle"],
    ["sexual words", "kuk fitta knulla runka kåt porr dildo samlag penis"],
    ["compounds and derivatives", "gubbjävel skitsnack hundskit klantarsle mjukporr sexköp gruppvåldtäkt"],
    ["variant spellings and cross-references", "djävla helsicke arsel sket"],
    ["words with an offensive reading", "bög flata kärring hynda"],
  ])("calls coarse: %s", (_kind, words) => {
    expect(split(words).filter((key) => !coarse.keys.includes(key))).toEqual([]);
  });

  it.each([
    ["peoples and faiths", "jude judinna same rom romsk inuit muslim hindu arab turk kines finne mongol indian"],
    ["sexuality and gender", "homosexuell bisexuell transsexuell lesbisk gay queer kvinna homoäktenskap"],
    ["health and school", "autist döv blind spastisk mongolfläck spermie testikel sexualkunskap könsroll"],
    ["everyday meanings", "lapp fikus dvärg vilde sex sexa mus stake stånd ollon slida kåta fasen"],
    ["compounds of those", "lapptäcke lapplisa prislapp sexton sexkant sexårig tältkåta pungdjur"],
    ["plants and animals", "lappuggla lapphund kafferbuffel käringtand håkäring pissmyra djävulsrocka"],
    ["letters of a slur", "negera montenegro innegrej oblattallrik inkludera slyngel horisont hormon"],
    ["letters of a swear word", "moskit fanfar satin jävig helvetisk varsel rövare tapisseri"],
    ["letters of a sexual word", "sporre drunkna resonans klorgas analys pittoresk ballerina serotonin"],
  ])("leaves alone: %s", (_kind, words) => {
    expect(split(words).filter((key) => forbidden.keys.includes(key) || coarse.keys.includes(key))).toEqual([]);
  });
});
