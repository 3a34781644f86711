import { ROOM_LIMITS } from "../../protocol/limits.ts";
import type { QuestionKind } from "../../protocol/view.ts";
import { canAppeal } from "../../rules/verdict.ts";
import { openQuestions, type Question, type Round, roundByNumber, sheetOf } from "../state.ts";
import { seatsWrittenBy, standingVerdict } from "../verdicts.ts";
import { countVotes, votersOn } from "../voters.ts";
import type { Draft, Refused } from "./draft.ts";
import { rescore } from "./scoring.ts";

/** Long enough for a reload, so that one does not hand the decision to those who are left. */
const RECOUNT_MS = 10_000;

const openQuestion = ({ state }: Draft, id: number): Question | undefined =>
  openQuestions(state).find((question) => question.id === id);

function settle(draft: Draft, id: number): void {
  const question = openQuestion(draft, id);
  if (!question) return;
  const { voters, yes, no } = countVotes(draft.state, question);
  const upheld = yes.length * 2 > voters.length;
  const isRejected = voters.length > 0 && no.length * 2 >= voters.length;
  if (!upheld && !isRejected) return;
  const before = draft.state.rounds;
  draft.emit({ type: "ruled", question: question.id, upheld });
  if (!upheld) return;
  for (const round of draft.state.rounds) if (!before.includes(round)) rescore(draft, round, question.key);
  // The ruling may have answered a question on the same word in a later round.
  for (const { id, kind, key, round } of openQuestions(draft.state)) {
    const ruling = key === question.key ? roundByNumber(draft.state, round)?.rulings.get(key) : undefined;
    if (ruling === "forbidden") draft.emit({ type: "ruled", question: id, upheld: kind === "challenge" });
    else if (ruling === "ok" && kind === "appeal") draft.emit({ type: "ruled", question: id, upheld: true });
  }
}

export function settleQuestions(draft: Draft): void {
  for (const { id } of openQuestions(draft.state)) settle(draft, id);
}

export function planRecount(draft: Draft): void {
  const due = draft.now + RECOUNT_MS;
  if (openQuestions(draft.state).length > 0 && draft.state.recountAt !== due) draft.emit({ type: "recount-set", due });
}

export function recountIfDue(draft: Draft): void {
  if (draft.state.recountAt === null || draft.now < draft.state.recountAt) return;
  draft.emit({ type: "recount-set", due: null });
  settleQuestions(draft);
}

export function vote(draft: Draft, seat: number, id: number, yes: boolean): Refused {
  const question = openQuestion(draft, id);
  if (!question) return "no-such-question";
  if (!votersOn(draft.state, question).includes(seat)) return "not-allowed";
  draft.emit({ type: "voted", question: id, seat, yes });
  settle(draft, id);
}

function ask(
  draft: Draft,
  by: number,
  { number: round }: Round,
  kind: QuestionKind,
  key: string,
  word: string,
): Refused {
  const { questions } = draft.state;
  const open = openQuestions(draft.state);
  const isSame = (q: Question): boolean => q.round === round && q.kind === kind && q.key === key;
  if (questions.some((q) => isSame(q) && q.state !== "upheld")) return "already-asked";
  const own = open.filter((question) => question.by === by);
  if (open.length >= ROOM_LIMITS.openQuestions || own.length >= ROOM_LIMITS.openQuestionsPerSeat) {
    return "too-many-questions";
  }
  const id = questions.length + 1;
  draft.emit({ type: "asked", question: id, kind, round, key, word, by });
  // To ask is to vote yes. Where the asker has no say, the vote is simply refused.
  vote(draft, by, id, true);
}

export function appeal(draft: Draft, by: number, number: number, key: string): Refused {
  const round = roundByNumber(draft.state, number);
  if (!round?.outcome) return "no-such-round";
  const refused = seatsWrittenBy(round, by)
    .flatMap((seat) => sheetOf(round, seat).words)
    .map((word) => standingVerdict(round, word))
    .find((word) => word.key === key && canAppeal(word.verdict));
  if (!refused) return "no-such-word";
  return ask(draft, by, round, refused.verdict === "late" ? "late" : "appeal", key, refused.word.toLowerCase());
}

export function challenge(draft: Draft, by: number, number: number, key: string): Refused {
  const round = roundByNumber(draft.state, number);
  if (!round?.outcome) return "no-such-round";
  const accepted = round.outcome.score.words.find((word) => word.key === key);
  return accepted ? ask(draft, by, round, "challenge", key, accepted.word) : "no-such-word";
}
