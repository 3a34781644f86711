import { applyToRound, startRound, upholdInRound } from "./apply-round.ts";
import type { RoomEvent } from "./events.ts";
import { type Question, type RoomState, runningRound, type Seat, seatById } from "./state.ts";

const REMEMBERED_REMOVALS = 100;

function changeSeat(state: RoomState, id: number, change: Partial<Seat>): RoomState {
  return { ...state, seats: state.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)) };
}

function changeQuestion(state: RoomState, id: number, change: (question: Question) => Partial<Question>): RoomState {
  return { ...state, questions: state.questions.map((q) => (q.id === id ? { ...q, ...change(q) } : q)) };
}

/** One who leaves keeps their words in the running round; one who is removed is taken out of it. */
function leave(state: RoomState, id: number, removed: boolean): RoomState {
  const seats = state.seats.filter((seat) => seat.id !== id);
  if (!removed) return { ...state, seats };
  const tokenHash = seatById(state, id)?.tokenHash;
  const running = runningRound(state);
  return {
    ...state,
    seats,
    removedTokens: tokenHash ? [...state.removedTokens, tokenHash].slice(-REMEMBERED_REMOVALS) : state.removedTokens,
    rounds: state.rounds.map((round) =>
      round === running ? { ...round, players: round.players.filter((player) => player.id !== id) } : round,
    ),
  };
}

function rule(state: RoomState, id: number, upheld: boolean): RoomState {
  const question = state.questions.find((q) => q.id === id);
  const ruled = changeQuestion(state, id, () => ({ state: upheld ? "upheld" : "rejected" }));
  if (!upheld || !question) return ruled;
  return { ...ruled, rounds: state.rounds.map((round) => upholdInRound(round, question)) };
}

/** Needs no word list and no clock: an event holds all that was decided. */
export function apply(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case "created":
    case "settings-changed":
      return { ...state, settings: event.settings };
    case "locked":
      return { ...state, locked: event.locked };
    case "seated": {
      const { seat: id, name, kind, level, tokenHash, sitsOut } = event;
      const seat: Seat = { id, name, kind, level, tokenHash, sitsOut, link: null };
      return { ...state, seats: [...state.seats, seat], nextSeat: id + 1 };
    }
    case "left":
      return leave(state, event.seat, event.removed);
    case "connected":
      return changeSeat(state, event.seat, { link: event.link });
    case "disconnected":
      return changeSeat(state, event.seat, { link: null });
    case "sat-out":
      return changeSeat(state, event.seat, { sitsOut: event.sitsOut });
    case "host-changed":
      return { ...state, host: event.seat };
    case "started":
      return { ...state, rounds: [...state.rounds, startRound(event, state.rounds.at(-1))] };
    case "asked": {
      const { question: id, kind, round, key, word, by } = event;
      return {
        ...state,
        questions: [...state.questions, { id, kind, round, key, word, by, state: "open", votes: {} }],
      };
    }
    case "voted":
      return changeQuestion(state, event.question, ({ votes }) => ({ votes: { ...votes, [event.seat]: event.yes } }));
    case "ruled":
      return rule(state, event.question, event.upheld);
    case "recount-set":
      return { ...state, recountAt: event.due };
    default:
      return {
        ...state,
        rounds: state.rounds.map((round) => (round.number === event.round ? applyToRound(round, event) : round)),
      };
  }
}
