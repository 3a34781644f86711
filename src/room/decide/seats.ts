import type { BotLevel } from "../../protocol/view.ts";
import { cleanName, distinctName, MAX_NAME_LENGTH } from "../../rules/names.ts";
import { BOT_NAMES } from "../bots.ts";
import type { Link } from "../events.ts";
import { hasPlaceToPlay, hasSeatFor, type Seat, seatById, seatByToken } from "../state.ts";
import type { Draft, Refused } from "./draft.ts";
import { planRecount, settleQuestions } from "./questions.ts";
import { scoreIfComplete } from "./scoring.ts";

export interface Arrival {
  tokenHash: string;
  link: Link;
  name?: string;
  sitsOut?: boolean;
}

function addSeat(draft: Draft, newcomer: Omit<Seat, "id" | "link">): Refused {
  const { state } = draft;
  const name = cleanName(newcomer.name);
  if (!name || [...name].length > MAX_NAME_LENGTH) return "bad-name";
  if (!hasSeatFor(state, newcomer.sitsOut)) return "room-full";
  const taken = state.seats.map((seat) => seat.name);
  draft.emit({ type: "seated", ...newcomer, seat: state.nextSeat, name: distinctName(name, taken) });
}

/** A known token takes its seat back; a new one with a name gets a seat. The first to arrive is the host. */
export function arrive(draft: Draft, { tokenHash, link, name, sitsOut = false }: Arrival): Refused {
  const { state } = draft;
  const known = seatByToken(state, tokenHash);
  if (!known) {
    if (state.removedTokens.includes(tokenHash)) return "removed";
    if (name === undefined) return "name-needed";
    if (state.locked) return "room-locked";
    const refused = addSeat(draft, { name, kind: "person", tokenHash, sitsOut });
    if (refused) return refused;
  }
  const seat = known?.id ?? state.nextSeat;
  draft.emit({ type: "connected", seat, link });
  if (state.host === null) draft.emit({ type: "host-changed", seat });
  // One who returns may bring the deciding vote back with them.
  if (state.recountAt === null) planRecount(draft);
}

export function disconnect(draft: Draft, isGone: (link: Link) => boolean): void {
  for (const { id, link } of draft.state.seats) {
    if (!link || !isGone(link)) continue;
    draft.emit({ type: "disconnected", seat: id });
    planRecount(draft);
  }
}

export function addBot(draft: Draft, level: BotLevel): Refused {
  const names = BOT_NAMES[level];
  const name = names.find((free) => draft.state.seats.every((seat) => seat.name !== free)) ?? names[0];
  return addSeat(draft, { name, kind: "bot", level, sitsOut: false });
}

export function addPaperSeat(draft: Draft, name: string): Refused {
  return addSeat(draft, { name, kind: "paper", sitsOut: false });
}

export function vacate(draft: Draft, id: number, removed: boolean): Refused {
  if (!seatById(draft.state, id)) return "no-such-seat";
  draft.emit({ type: "left", seat: id, removed });
  if (draft.state.host === id) {
    const people = draft.state.seats.filter(({ kind }) => kind === "person");
    const heir = people.find(({ link }) => link) ?? people[0];
    draft.emit({ type: "host-changed", seat: heir?.id ?? null });
    // With nobody left to unlock it, a locked room would be shut for good.
    if (!heir && draft.state.locked) draft.emit({ type: "locked", locked: false });
  }
  scoreIfComplete(draft);
  settleQuestions(draft);
}

export function handOver(draft: Draft, id: number): Refused {
  if (seatById(draft.state, id)?.kind !== "person") return "no-such-seat";
  draft.emit({ type: "host-changed", seat: id });
  settleQuestions(draft);
}

export function sitOut(draft: Draft, id: number, sitsOut: boolean): Refused {
  const seat = seatById(draft.state, id);
  if (!seat) return "no-such-seat";
  if (seat.sitsOut === sitsOut) return;
  if (!sitsOut && !hasPlaceToPlay(draft.state)) return "room-full";
  draft.emit({ type: "sat-out", seat: id, sitsOut });
}
