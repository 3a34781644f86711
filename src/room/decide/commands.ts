import type { Command } from "../../protocol/client-messages.ts";
import { type RoomState, runningRound, seatById } from "../state.ts";
import type { Draft, Refused } from "./draft.ts";
import { appeal, challenge, settleQuestions, vote } from "./questions.ts";
import { start, steer } from "./rounds.ts";
import { addBot, addPaperSeat, handOver, sitOut, vacate } from "./seats.ts";
import { handIn } from "./sheets.ts";

/** A `leader` is the host, or anyone while the host is away: enough to keep the game going, and no more. */
const WHO_MAY: Readonly<Record<Command["type"], "anyone" | "leader" | "host">> = {
  start: "leader",
  resume: "leader",
  "hand-in": "leader",
  pause: "host",
  ring: "host",
  abandon: "host",
  "change-settings": "host",
  lock: "host",
  "add-bot": "host",
  "add-paper-seat": "host",
  remove: "host",
  "hand-over": "host",
  "sit-out": "anyone",
  leave: "anyone",
  appeal: "anyone",
  challenge: "anyone",
  vote: "anyone",
};

function may(state: RoomState, seat: number, command: Command): boolean {
  if (seat === state.host) return true;
  if (command.type === "sit-out") return (command.seat ?? seat) === seat;
  // Nothing but the bell ends an untimed round.
  const who = command.type === "ring" && runningRound(state)?.untimed ? "leader" : WHO_MAY[command.type];
  return who === "anyone" || (who === "leader" && !seatById(state, state.host)?.link);
}

export function obey(draft: Draft, seat: number, command: Command): Refused {
  if (!may(draft.state, seat, command)) return "not-allowed";
  switch (command.type) {
    case "start":
      return start(draft, command);
    case "pause":
      return steer(draft, "paused");
    case "resume":
      return steer(draft, "resumed");
    case "ring":
      return steer(draft, "rang");
    case "abandon":
      return steer(draft, "abandoned");
    case "hand-in":
      return handIn(draft, seat, command.seat, command.entries);
    case "change-settings":
      if (runningRound(draft.state)) return "wrong-phase";
      draft.emit({ type: "settings-changed", settings: { ...draft.state.settings, ...command.settings } });
      settleQuestions(draft);
      return;
    case "lock":
      draft.emit({ type: "locked", locked: command.locked });
      return;
    case "add-bot":
      return addBot(draft, command.level);
    case "add-paper-seat":
      return addPaperSeat(draft, command.name);
    case "remove":
      return command.seat === seat ? "not-allowed" : vacate(draft, command.seat, true);
    case "hand-over":
      return handOver(draft, command.seat);
    case "sit-out":
      return sitOut(draft, command.seat ?? seat, command.sitsOut);
    case "leave":
      return vacate(draft, seat, false);
    case "appeal":
      return appeal(draft, seat, command.round, command.key);
    case "challenge":
      return challenge(draft, seat, command.round, command.key);
    case "vote":
      return vote(draft, seat, command.question, command.yes);
  }
}
