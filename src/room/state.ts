import { ROOM_LIMITS } from "../protocol/limits.ts";
import type { AnsweredWord } from "../protocol/server-messages.ts";
import { type BotLevel, isRunning, type Phase, type QuestionKind, type SeatKind } from "../protocol/view.ts";
import type { MissedWords, Score } from "../rules/score.ts";
import { DEFAULT_SETTINGS, type Settings } from "../rules/settings.ts";
import type { Rulings } from "../rules/verdict.ts";
import type { Link, RoundStart, WrittenWord } from "./events.ts";

export interface Seat {
  readonly id: number;
  readonly name: string;
  readonly kind: SeatKind;
  readonly level?: BotLevel;
  readonly tokenHash?: string;
  readonly link: Link | null;
  readonly sitsOut: boolean;
}

/** A write or strike that was stored. `text` is its entry or key. */
export interface Receipt {
  readonly type: "write" | "strike";
  readonly n: number;
  readonly text: string;
  readonly answer: AnsweredWord[];
}

export interface Sheet {
  readonly words: readonly WrittenWord[];
  readonly receipts: readonly Receipt[];
  readonly enteredBy: number | null;
}

export interface Round extends Readonly<RoundStart> {
  /** From 1. */
  readonly number: number;
  readonly phase: Phase;
  readonly endsAt: number | null;
  readonly pausedAt: number | null;
  /** Words count at least until this time, whenever the bell rings. */
  readonly graceUntil: number;
  readonly sheets: Readonly<Record<number, Sheet>>;
  /** The table's rulings in this round and the ones before it. */
  readonly rulings: Rulings;
  readonly outcome?: { readonly score: Score; readonly missed: MissedWords };
}

export interface Question {
  readonly id: number;
  readonly kind: QuestionKind;
  readonly round: number;
  readonly key: string;
  readonly word: string;
  readonly by: number;
  readonly state: "open" | "upheld" | "rejected";
  readonly votes: Readonly<Record<number, boolean>>;
}

/** Never changed in place, so that a state decided on but not stored can simply be dropped. */
export interface RoomState {
  readonly code: string;
  readonly settings: Settings;
  readonly locked: boolean;
  readonly host: number | null;
  readonly seats: readonly Seat[];
  readonly nextSeat: number;
  readonly removedTokens: readonly string[];
  readonly rounds: readonly Round[];
  readonly questions: readonly Question[];
  /** When the open questions are counted again, without those who have dropped out. */
  readonly recountAt: number | null;
}

export const EMPTY_SHEET: Sheet = { words: [], receipts: [], enteredBy: null };

export function emptyRoom(code: string): RoomState {
  return {
    code,
    settings: DEFAULT_SETTINGS,
    locked: false,
    host: null,
    seats: [],
    nextSeat: 1,
    removedTokens: [],
    rounds: [],
    questions: [],
    recountAt: null,
  };
}

export const seatById = (state: RoomState, id: number | null): Seat | undefined =>
  state.seats.find((seat) => seat.id === id);

export const seatByToken = (state: RoomState, tokenHash: string | undefined): Seat | undefined =>
  tokenHash === undefined ? undefined : state.seats.find((seat) => seat.tokenHash === tokenHash);

export const roundByNumber = (state: RoomState, number: number): Round | undefined => state.rounds[number - 1];

export function runningRound(state: RoomState): Round | undefined {
  const round = state.rounds.at(-1);
  return isRunning(round) ? round : undefined;
}

export const sheetOf = (round: Round, seat: number | null): Sheet =>
  (seat === null ? undefined : round.sheets[seat]) ?? EMPTY_SHEET;

export const awaitedSheets = (round: Round): number[] =>
  round.players.filter(({ id, kind }) => kind === "paper" && !round.sheets[id]).map(({ id }) => id);

export const openQuestions = (state: RoomState): Question[] => state.questions.filter(({ state }) => state === "open");

export const hasPlaceToPlay = (state: RoomState): boolean =>
  state.seats.filter((seat) => !seat.sitsOut).length < ROOM_LIMITS.players;

export const hasSeatFor = (state: RoomState, sitsOut: boolean): boolean =>
  state.seats.length < ROOM_LIMITS.seats && (sitsOut || hasPlaceToPlay(state));
