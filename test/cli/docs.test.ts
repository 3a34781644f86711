import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOARD, json, ordrazzel, scratchFile } from "./ordrazzel.ts";

const sessions = [
  ...readFileSync("docs/command-line.md", "utf8").matchAll(/```console\n\$ ordrazzel (.*?)\n(.*?)```/gs),
];
const rounds = [...readFileSync("docs/files.md", "utf8").matchAll(/```(text|csv|json)\n([^`]*Ebba[^`]*)```/g)];

test.each(sessions.map(([, args, output]) => [args, output]))("ordrazzel %s prints as shown", async (args, output) => {
  expect((await ordrazzel(args.split(" "))).stdout).toBe(output);
});

test.each(rounds.map(([, ending, text]) => [ending, text]))("the %s example is a round", async (ending, text) => {
  const { players } = await json("score", scratchFile(`round.${ending}`, text), "--board", BOARD);
  expect(players.find(({ name }) => name === "Ebba").words[2]).toMatchObject({ word: "testa", verdict: "ok" });
});
