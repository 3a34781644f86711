import type { ClientMessage } from "../protocol/client-messages.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { AnsweredWord, ServerMessage } from "../protocol/server-messages.ts";
import type { Link, RoomEvent } from "./events.ts";
import { type RoomState, seatByToken } from "./state.ts";
import { results, view } from "./view.ts";

/** The far end of a connection. */
export interface Peer {
  send(message: ServerMessage): void;
  close(): void;
}

export interface Guest {
  readonly peer: Peer;
  readonly link: Link;
  /** Absent for a shared screen. */
  tokenHash?: string;
  /** `admitted` is due its first view; `watching` has had it. */
  stage: "silent" | "greeting" | "admitted" | "watching";
}

/** Who waits for the answer to what. A request of the room's own has neither. */
export interface Asker {
  guest?: Guest;
  message?: ClientMessage;
}

/** A stored event, and the guest here whose request gave it. */
export interface News {
  event: RoomEvent;
  source?: Guest;
}

export const isSameLink = (a: Link, b: Link): boolean => a.process === b.process && a.connection === b.connection;

/** Why a guest no longer holds the seat that it arrived in. */
function lossOfSeat(state: RoomState, { tokenHash, link }: Guest): Refusal | undefined {
  if (tokenHash === undefined) return undefined;
  const seat = seatByToken(state, tokenHash);
  if (!seat) return state.removedTokens.includes(tokenHash) ? "removed" : "left";
  if (!seat.link) return "reconnect";
  if (isSameLink(seat.link, link)) return undefined;
  // A client's own greeting may arrive late, on a socket that it has given up.
  return link.client !== undefined && link.client === seat.link.client ? "reconnect" : "replaced";
}

/** The connections to one room in this process, and what each is told. */
export class Audience {
  readonly guests = new Set<Guest>();

  dismiss(guest: Guest, code: Refusal): void {
    if (!this.guests.delete(guest)) return;
    guest.peer.send({ type: "closed", code });
    guest.peer.close();
  }

  send(guest: Guest, message: ServerMessage): void {
    if (this.guests.has(guest)) guest.peer.send(message);
  }

  answer({ guest, message }: Asker, code?: Refusal, words: AnsweredWord[] = []): void {
    if (!guest || !message) return;
    if (message.type === "hello") {
      if (code) this.dismiss(guest, code);
      else guest.stage = "admitted";
    } else if (message.type === "command") {
      this.send(guest, code ? { type: "refused", code, id: message.id } : { type: "done", id: message.id });
    } else if ("n" in message) {
      const { n, round } = message;
      this.send(guest, code ? { type: "refused", code, n } : { type: "ack", n, round, words });
    }
  }

  /** False where the round has none. */
  sendResults(guest: Guest, state: RoomState, round: number): boolean {
    const found = results(state, round, seatByToken(state, guest.tokenHash)?.id ?? null);
    if (found) this.send(guest, { type: "results", results: found });
    return found !== undefined;
  }

  /** A word concerns only its writer, who needs no more than the acknowledgement. All else gives everyone a view. */
  tell(state: RoomState, news: readonly News[], now: number): void {
    const isPublic = news.some(({ event }) => event.type !== "wrote" && event.type !== "struck");
    for (const guest of this.guests) {
      if (guest.stage !== "admitted" && guest.stage !== "watching") continue;
      const loss = lossOfSeat(state, guest);
      if (loss) {
        this.dismiss(guest, loss);
        continue;
      }
      const seat = seatByToken(state, guest.tokenHash)?.id ?? null;
      const rounds = new Set(guest.stage === "admitted" ? [state.rounds.length] : []);
      let needsView = isPublic || guest.stage === "admitted";
      for (const { event, source } of news) {
        const isOwn = (event.type === "wrote" || event.type === "struck") && event.seat === seat;
        if (event.type === "scored" || isOwn) rounds.add(event.round);
        if (isOwn && source !== guest) needsView = true;
      }
      // Results go first, so that a view never says "over" to a client that has nothing to show.
      for (const round of rounds) this.sendResults(guest, state, round);
      if (needsView) this.send(guest, { type: "view", now, view: view(state, seat) });
      guest.stage = "watching";
    }
  }
}
