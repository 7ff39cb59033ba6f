// A turn's start and end count for its combatant's effects and X. A step back takes that out, and going forward
// puts it back (U4). Ticks and events are not part of this: they happen once, and stand.
import type { Moment } from "../history/effects.ts";
import type { Encounter, Fighter, Turn } from "./state.ts";

export function payBooked(fighter: Fighter): void {
  if (fighter.booked.length > 0) fighter.turn.spends.push(...fighter.booked.splice(0));
}

export function countStart(fighter: Fighter): void {
  const { turn } = fighter;
  if (turn.counted.start === "yes") return;
  if (turn.counted.start === "no") payBooked(fighter);
  if (turn.counted.start === "no" || turn.xWasDue) fighter.skillExpiring = true;
  turn.counted.start = "yes";
}

export function countEnd(fighter: Fighter): void {
  const { turn } = fighter;
  if (turn.counted.end === "yes") return;
  turn.counted.end = "yes";
  turn.endedAt = turn.closedAt;
  turn.expiredX = fighter.skillExpiring ? fighter.skill : 0;
  fighter.skill -= turn.expiredX;
}

export function uncountEnd(fighter: Fighter, turn: Turn = fighter.turn): void {
  if (turn.counted.end !== "yes") return;
  turn.counted.end = "undone";
  // An X awarded since then stands.
  if (turn.expiredX === 0 || fighter.skill > 0) return;
  fighter.skill = turn.expiredX;
  fighter.skillExpiring = true;
}

export function uncount(fighter: Fighter): void {
  const { turn } = fighter;
  if (turn.counted.whole === "yes") turn.counted.whole = "undone";
  uncountEnd(fighter);
  if (turn.counted.start !== "yes") return;
  turn.counted.start = "undone";
  turn.xWasDue = fighter.skillExpiring;
  fighter.skillExpiring = false;
}

/** For a turn that play goes past without opening it again. */
export function recount(fighter: Fighter): void {
  const { counted } = fighter.turn;
  if (counted.whole === "undone") counted.whole = "yes";
  if (counted.end !== "undone") return;
  countStart(fighter);
  countEnd(fighter);
}

export interface TimeChange {
  combatant: string;
  round: number;
  moment: Moment;
  way: "first" | "back" | "again";
}

const MOMENTS = ["start", "whole", "end"] as const;

const otherRoundOf = ({ round, latestRound }: Encounter): number => (round < latestRound ? latestRound : round - 1);

function turnIn(state: Encounter, id: string, round: number): Turn | null | undefined {
  const fighter = state.fighters[id];
  if (round === state.round) return fighter?.turn;
  return round === otherRoundOf(state) ? fighter?.otherTurn : null;
}

/** The moments that began or ceased to count between two states, each combatant's in order. */
export function timeChanges(before: Encounter, after: Encounter): TimeChange[] {
  const changes: TimeChange[] = [];
  for (const round of [otherRoundOf(after), after.round].toSorted((a, b) => a - b)) {
    // A jump over several rounds gives the turn that was left another round's number.
    const wasLeft = round > before.latestRound && round < after.round;
    for (const combatant of after.order) {
      const turn = turnIn(after, combatant, round);
      if (!turn) continue;
      const earlier = turnIn(before, combatant, wasLeft ? before.round : round);
      for (const moment of MOMENTS) {
        const was = earlier?.counted[moment] ?? "no";
        if ((was === "yes") === (turn.counted[moment] === "yes")) continue;
        changes.push({ combatant, round, moment, way: was === "yes" ? "back" : was === "no" ? "first" : "again" });
      }
    }
  }
  return changes;
}
