// Joins, removals, falls and changes of order (E2, C1, E22). None of them takes the turn from one who can still act.
import { uncountEnd } from "./counting.ts";
import type { EncounterEvent, Transition } from "./events.ts";
import { groupIds, handOverPauses } from "./groups.ts";
import {
  activeIds,
  type Encounter,
  type Fighter,
  fighterOf,
  freshTurn,
  isActive,
  isRunning,
  sharesTurn,
  type Turn,
} from "./state.ts";
import { admitToOpenTurn, anyoneStands, closeTurn, playOn } from "./turns.ts";

export interface Entrant {
  id: string;
  defeated: boolean;
  /** Names the change of HP that keeps them fallen, if one does. */
  fall?: string | null;
  /** Every fall of theirs that stands, healed or not. Without this list, no lost turn is given back. */
  falls?: readonly string[];
}

function join(state: Encounter, { id, defeated, fall = null }: Entrant, slotAhead: boolean): void {
  const firstRound = state.kind === "d6" && slotAhead ? state.round : state.round + 1;
  const turn = freshTurn(false);
  state.fighters[id] = {
    defeated,
    fall,
    firstRound,
    ...(state.phase === "fight" && { arrivedIn: state.round }),
    turn,
    otherTurn: null,
    booked: [],
    skill: 0,
    skillExpiring: false,
  };
}

/** U3. One who was healed gets nothing back (E22). */
function restore(state: Encounter, id: string, fighter: Fighter, turn: Turn): void {
  uncountEnd(fighter, turn);
  if (turn.counted.start === "no") {
    turn.counted.whole = "no";
    turn.begun = turn.finished = false;
  }
  const wasOpen = turn === fighter.turn && turn.begun;
  const pausedBy = state.stack.findIndex(
    (other) => wasOpen && sharesTurn(state, id, fighterOf(state, other).turn.over),
  );
  if (pausedBy >= 0) state.stack.splice(pausedBy, 0, id);
  turn.status = pausedBy >= 0 ? "open" : turn.closedAt > 0 ? "restored" : "waiting";
}

function mark(state: Encounter, { id, defeated, fall = null, falls }: Entrant, events: EncounterEvent[]): void {
  const fighter = fighterOf(state, id);
  fighter.defeated = defeated;
  fighter.fall = fall;
  if (defeated && fighter.turn.status === "open") closeTurn(state, id, events);
  if (!falls) return;
  for (const turn of [fighter.turn, fighter.otherTurn]) {
    if (turn?.status !== "missed" || (turn.lostTo !== null && falls.includes(turn.lostTo))) continue;
    // With its cause taken back, the turn is lost to whatever else keeps them out.
    if (defeated) turn.lostTo = fall;
    else restore(state, id, fighter, turn);
  }
}

function carryOn(state: Encounter, wasActive: readonly string[], events: EncounterEvent[]): EncounterEvent[] {
  admitToOpenTurn(state, events);
  const needed =
    wasActive.length === 0 ? isRunning(state) && anyoneStands(state) : !wasActive.some((id) => isActive(state, id));
  return needed ? playOn(state, events) : events;
}

/** Takes everyone who is in the combat now, in initiative order. Doing it twice changes nothing. */
export function setRoster(state: Encounter, roster: readonly Entrant[]): EncounterEvent[] {
  const events: EncounterEvent[] = [];
  const wasActive = activeIds(state);
  const slotHolder = state.stack[0];
  const present = new Set(roster.map(({ id }) => id));
  const gone = state.order.filter((id) => !present.has(id));
  for (const id of gone) {
    handOverPauses(state, id);
    mark(state, { id, defeated: true }, events);
  }
  for (const id of gone) delete state.fighters[id];
  let slotAhead = false;
  for (const entrant of roster) {
    if (state.fighters[entrant.id]) mark(state, entrant, events);
    else join(state, entrant, slotAhead);
    slotAhead ||= entrant.id === slotHolder;
  }
  // The GM's order of ambushers holds until initiative is rolled.
  const kept = state.phase === "surprise" ? state.order.filter((id) => present.has(id)) : [];
  state.order = kept.length > 0 ? [...new Set([...kept, ...present])] : [...present];
  return carryOn(state, wasActive, events);
}

/** Forgets a combatant, who then joins as a latecomer if they are still on the roster. */
export function leave(state: Encounter, id: string): Transition {
  const others = state.order.filter((other) => other !== id);
  return setRoster(
    state,
    others.map((other) => ({ ...fighterOf(state, other), id: other })),
  );
}

export function setDefeated(state: Encounter, id: string, defeated: boolean): Transition {
  if (!state.fighters[id]) return "notInCombat";
  const events: EncounterEvent[] = [];
  const wasActive = activeIds(state);
  mark(state, { id, defeated }, events);
  return carryOn(state, wasActive, events);
}

/** E3: before initiative, the order is the GM's alone. */
export function reorderAmbushers(state: Encounter, id: string, anchor: string, side: "before" | "after"): Transition {
  if (!state.fighters[id] || !state.fighters[anchor]) return "notInCombat";
  const [moved, anchors] = [groupIds(state, id), groupIds(state, anchor)];
  const others = state.order.filter((other) => !moved.includes(other));
  const places = anchors.map((each) => others.indexOf(each));
  state.order = others.toSpliced(side === "after" ? Math.max(...places) + 1 : Math.min(...places), 0, ...moved);
  return [];
}
