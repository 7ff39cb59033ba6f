// P2: a turn that is posted ahead is checked against a copy of the encounter, in which that turn has come.
import { payBooked } from "./counting.ts";
import { type Encounter, fighterOf, freshTurn, hasTurnLeft } from "./state.ts";

/** The round of the turn that this combatant is in, or else of their next one. */
export function roundOfNextTurn(state: Encounter, id: string): number {
  return hasTurnLeft(state, id) ? state.round : state.round + 1;
}

/** Makes theirs the only open turn, as if play had reached it. The result is for checking, and is never stored. */
export function openAhead(state: Encounter, id: string, round: number): void {
  const fighter = fighterOf(state, id);
  if (round > state.round) {
    Object.assign(state, { round, phase: "fight" });
    fighter.turn = freshTurn(true);
  }
  if (!fighter.turn.begun) payBooked(fighter);
  fighter.turn.status = "open";
  state.stack = [id];
}

/** Whether play has gone past this combatant's turn of that round. */
export function hasGoneBy(state: Encounter, id: string, round: number): boolean {
  if (state.round !== round) return state.round > round;
  const { status } = fighterOf(state, id).turn;
  return status === "ended" || status === "skipped" || status === "missed";
}
