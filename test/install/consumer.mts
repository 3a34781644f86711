// Type-checked and run in a folder where the package has been installed.
import { type Game, loadGame, parseBoard, type RoundReport, type Verdict } from "ordrazzel";

const game: Game = await loadGame();
const parsed = parseBoard("ETEA NAST OÄVI ITVI");
if (!parsed.ok) throw new Error(parsed.problem.code);

// @ts-expect-error The types are real ones, and not `any`.
game.lookup("sten").key satisfies Verdict;

const { players }: RoundReport = game.score({
  board: parsed.value,
  players: [
    { name: "Eva", words: ["sten"] },
    { name: "Jan", words: [] },
  ],
});
console.log(`${game.solve(parsed.value).length} ${players[0].name} ${players[0].points}`);
