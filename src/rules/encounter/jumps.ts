// The GM's moves of the marker forward, and to a slot that they pick.
import { recount } from "./counting.ts";
import type { EncounterEvent, Transition } from "./events.ts";
import { type Encounter, fighterOf, hasJoined, isActive, isAhead, isRunning, sharesTurn } from "./state.ts";
import { jumpBack } from "./steps-back.ts";
import { anyoneStands, closeTurn, passSlot, playOn, startRound } from "./turns.ts";

function slotIndex(state: Encounter): number {
  const holder = state.stack[0];
  return holder === undefined ? state.order.length : state.order.indexOf(holder);
}

function skip(state: Encounter, ids: readonly string[], events: EncounterEvent[]): void {
  for (const open of state.stack.toReversed()) closeTurn(state, open, events);
  for (const id of ids) {
    const fighter = fighterOf(state, id);
    const { turn } = fighter;
    if (!isAhead(turn) || !hasJoined(state, fighter)) continue;
    if (fighter.defeated) passSlot(state, id, events);
    else {
      turn.status = turn.finished ? "ended" : "skipped";
      turn.closedAt = ++state.serial;
      recount(fighter);
    }
  }
}

export function nextRound(state: Encounter): Transition {
  if (!isRunning(state)) return "notRunning";
  if (!anyoneStands(state)) return "nobodyCanAct";
  const events: EncounterEvent[] = [];
  skip(state, state.order, events);
  return playOn(state, events);
}

/** To this combatant's slot in a round. Going forward, a slot that cannot be played gives way to the next. */
export function jumpTo(state: Encounter, round: number, id: string): Transition {
  if (!isRunning(state)) return "notRunning";
  if (!state.fighters[id]) return "notInCombat";
  if (!anyoneStands(state)) return "nobodyCanAct";
  const slot = (): number => state.order.findIndex((each) => sharesTurn(state, id, each));
  const sameRound = round === state.round;
  const open = sameRound ? state.stack.find((each) => sharesTurn(state, id, each)) : undefined;
  if (open !== undefined) return isActive(state, open) ? [] : "heroicOpen";
  const behind = slot() < slotIndex(state) && fighterOf(state, id).turn.status !== "waiting";
  if (round < state.round || (sameRound && behind)) return jumpBack(state, round, id);
  if (!sameRound && state.phase !== "fight") return nextRound(state);
  const events: EncounterEvent[] = [];
  if (!sameRound) {
    skip(state, state.order, events);
    startRound(state, round, events);
  }
  skip(state, state.order.slice(0, slot()), events);
  return playOn(state, events);
}
