import type { Question, RoomState } from "./state.ts";

/** Who decides a question now. One who appeals has a say only when nobody else is there. */
export function votersOn(state: RoomState, question: Question): number[] {
  if (state.settings.rulings === "host") return state.host === null ? [] : [state.host];
  const present = state.seats.filter((seat) => seat.link).map(({ id }) => id);
  if (question.kind === "challenge" || present.length === 1) return present;
  return present.filter((id) => id !== question.by);
}

export function countVotes(state: RoomState, question: Question): { voters: number[]; yes: number[]; no: number[] } {
  const voters = votersOn(state, question);
  const voting = (vote: boolean): number[] => voters.filter((id) => question.votes[id] === vote);
  return { voters, yes: voting(true), no: voting(false) };
}
