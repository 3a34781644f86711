import type { Command, SheetMessage } from "../../protocol/client-messages.ts";
import type { Refusal } from "../../protocol/refusals.ts";
import type { AnsweredWord } from "../../protocol/server-messages.ts";
import type { Link, RoomEvent } from "../events.ts";
import { type RoomState, seatByToken } from "../state.ts";
import { obey } from "./commands.ts";
import { Draft, type Table } from "./draft.ts";
import { recountIfDue } from "./questions.ts";
import { advanceRound, waitForOutboxes } from "./rounds.ts";
import { type Arrival, arrive, disconnect } from "./seats.ts";
import { changeSheet } from "./sheets.ts";

/** Everything that can change a room. */
export type Request =
  | ({ type: "arrive" } & Arrival)
  | { type: "sheet"; tokenHash?: string; message: SheetMessage }
  | { type: "command"; tokenHash?: string; command: Command }
  | { type: "disconnect"; isGone(link: Link): boolean }
  /** Words may have been held up, by a restart or a failing store. */
  | { type: "recover"; isGone(link: Link): boolean }
  | { type: "tick" };

export interface Decision {
  /** To be stored before anyone is told. Time may give events even where the request is refused. */
  events: RoomEvent[];
  /** With those events applied. */
  state: RoomState;
  refusal?: Refusal;
  /** The acknowledgement of a write or strike. */
  answer?: AnsweredWord[];
}

function carryOut(draft: Draft, request: Request): AnsweredWord[] | Refusal | undefined {
  if (request.type === "tick" || request.type === "recover") return;
  if (request.type === "arrive") return arrive(draft, request);
  if (request.type === "disconnect") {
    disconnect(draft, request.isGone);
    return;
  }
  const seat = seatByToken(draft.state, request.tokenHash);
  if (!seat) return "not-allowed";
  return request.type === "sheet"
    ? changeSheet(draft, seat.id, request.message)
    : obey(draft, seat.id, request.command);
}

/** The authority. Deadlines that have passed by `now` take effect first, so no outcome depends on a timer's luck. */
export function decide(state: RoomState, request: Request, now: number, table: Table): Decision {
  const draft = new Draft(state, now, table);
  if (request.type === "recover") {
    waitForOutboxes(draft);
    disconnect(draft, request.isGone);
  }
  advanceRound(draft);
  recountIfDue(draft);
  const outcome = carryOut(draft, request);
  const told = typeof outcome === "string" ? { refusal: outcome } : { answer: outcome };
  return { events: draft.events, state: draft.state, ...told };
}
