import type { Command } from "../../protocol/client-messages.ts";
import { COUNTDOWN_MS, RECOVERY_MS, ROOM_LIMITS } from "../../protocol/limits.ts";
import { parseBoard, sizeOf } from "../../rules/board.ts";
import type { Settings } from "../../rules/settings.ts";
import { type Shake, upright } from "../../rules/shake.ts";
import { planSheet } from "../bots.ts";
import type { PlannedWord } from "../events.ts";
import { runningRound, type Seat } from "../state.ts";
import { botWordsSoFar, closesAt, hasRung } from "../timing.ts";
import type { Draft, Refused } from "./draft.ts";
import { scoreIfComplete } from "./scoring.ts";

type Start = Extract<Command, { type: "start" }>;

function shakeFor({ state: { settings }, table }: Draft, { board, turns }: Start): Shake | undefined {
  if (board === undefined) {
    const { size, board: quality, words } = settings;
    return table.engine.shake(table.newSeed(), { size, quality, strict: words === "strict" });
  }
  const parsed = parseBoard(board);
  if (!parsed.ok || (turns && turns.length !== parsed.value.length)) return undefined;
  return turns ? { board: parsed.value, turns } : upright(parsed.value);
}

function plansFor(
  { table, state }: Draft,
  players: Seat[],
  { board }: Shake,
  settings: Settings,
): Record<number, PlannedWord[]> {
  const rulings = state.rounds.at(-1)?.rulings;
  const isAllowed = ({ key }: PlannedWord): boolean => rulings?.get(key) !== "forbidden";
  return Object.fromEntries(
    players.flatMap(({ id, level }) =>
      level ? [[id, planSheet(table.engine, board, settings, level, table.newSeed()).filter(isAllowed)]] : [],
    ),
  );
}

export function start(draft: Draft, command: Start): Refused {
  const { state, now } = draft;
  if (runningRound(state)) return "wrong-phase";
  if (state.rounds.length >= ROOM_LIMITS.rounds) return "too-many-rounds";
  const players = state.seats.filter(({ kind, link, sitsOut }) => !sitsOut && (kind !== "person" || link));
  if (players.length === 0) return "no-players";
  if (command.untimed && players.length > 1) return "not-allowed";
  const shake = shakeFor(draft, command);
  if (!shake) return "bad-board";
  const settings = { ...state.settings, size: sizeOf(shake.board) };
  draft.emit({
    type: "started",
    shake: settings.dice === "upright" ? upright(shake.board) : shake,
    settings,
    players: players.map(({ id, name, kind }) => ({ id, name, kind })),
    startsAt: now + COUNTDOWN_MS,
    untimed: command.untimed ?? false,
    plans: plansFor(draft, players, shake, settings),
  });
}

export function steer(draft: Draft, type: "paused" | "resumed" | "rang" | "abandoned"): Refused {
  const round = runningRound(draft.state);
  if (!round) return "wrong-phase";
  const isTicking = round.phase === "playing" && !hasRung(round, draft.now);
  const isPaused = round.phase === "paused";
  const isPossible = { paused: isTicking, resumed: isPaused, rang: isTicking || isPaused, abandoned: true };
  if (!isPossible[type]) return "wrong-phase";
  draft.emit({ type, round: round.number });
}

/** Gives the outboxes time to come in, where the bell has rung or is about to. */
export function waitForOutboxes(draft: Draft): void {
  const round = runningRound(draft.state);
  const until = draft.now + RECOVERY_MS;
  if (round?.phase === "playing" && closesAt(round) < until) {
    draft.emit({ type: "grace-extended", round: round.number, until });
  }
}

/** Shows the board when the countdown is over, and calls in the sheets when the grace is. */
export function advanceRound(draft: Draft): void {
  const { state, now, table } = draft;
  const round = runningRound(state);
  if (round?.phase === "countdown" && now >= round.startsAt) draft.emit({ type: "opened", round: round.number });
  if (round?.phase !== "playing" || now <= closesAt(round)) return;
  draft.emit({ type: "sheets-called", round: round.number });
  for (const { id } of round.players.filter(({ kind }) => kind === "bot")) {
    const words = botWordsSoFar(round, id, now).map(({ key }) => ({
      word: table.engine.lexicon.spellingOf(key),
      key,
      verdict: "ok" as const,
    }));
    draft.emit({ type: "handed-in", round: round.number, seat: id, words, by: null });
  }
  scoreIfComplete(draft);
}
