// M1: the members of a group keep a turn each, and those turns open and close together.
// Joining or leaving a group gives nobody a second turn in a round, and takes nobody's away.
import { uncount } from "./counting.ts";
import type { EncounterEvent, Transition } from "./events.ts";
import { type Encounter, fighterOf, hasJoined, isAhead, openTurns } from "./state.ts";
import { admitToOpenTurn } from "./turns.ts";

/** The members of this combatant's group, or the combatant alone. */
export function groupIds(state: Encounter, id: string): string[] {
  const group = state.fighters[id]?.group;
  return group === undefined ? [id] : state.order.filter((other) => state.fighters[other]?.group === group);
}

/** A latecomer whose first turn is still to come. */
export function isNewcomer(state: Encounter, id: string): boolean {
  const fighter = state.fighters[id];
  return fighter?.arrivedIn !== undefined && state.latestRound <= fighter.firstRound && !fighter.turn.begun;
}

/** Before a member leaves the group's turn: the Heroic Actions that paused it stay with the group (U4). */
export function handOverPauses(state: Encounter, id: string): void {
  const others = groupIds(state, id).filter((other) => other !== id);
  if (others.length === 0) return;
  for (const round of ["turn", "otherTurn"] as const) {
    const heir = others.find((other) => {
      const { [round]: turn } = fighterOf(state, other);
      return turn?.heroic === false && turn.counted.start !== "no";
    });
    if (heir === undefined || fighterOf(state, id)[round]?.heroic) continue;
    for (const { [round]: turn } of Object.values(state.fighters)) if (turn?.over === id) turn.over = heir;
  }
}

/** One who leaves a turn that others go on with plays the rest of their share afterwards. */
function stepOut(state: Encounter, ids: readonly string[]): void {
  const [open = []] = openTurns(state);
  const goesOn = open.some((id) => !ids.includes(id));
  for (const id of ids) {
    const fighter = fighterOf(state, id);
    const isOpen = open.includes(id);
    if (goesOn || !isOpen) handOverPauses(state, id);
    delete fighter.group;
    if (!goesOn || !isOpen) continue;
    state.stack.splice(state.stack.indexOf(id), 1);
    uncount(fighter);
    fighter.turn.status = "waiting";
  }
}

/** C1: whether a latecomer acts in the round of their arrival goes by their slot, which is now the first one's. */
function followSlot(state: Encounter, first: string, ids: readonly string[]): void {
  const holder = fighterOf(state, first);
  const isSlotAhead = hasJoined(state, holder) && isAhead(holder.turn);
  for (const id of ids.filter((each) => each !== first && isNewcomer(state, each))) {
    const fighter = fighterOf(state, id);
    if (fighter.arrivedIn === state.round) fighter.firstRound = state.round + (isSlotAhead ? 0 : 1);
  }
}

/** These alone become a group, in the slot of the first. */
export function formGroup(state: Encounter, listed: readonly string[]): Transition {
  const ids = [...new Set(listed)];
  if (ids.some((id) => !state.fighters[id])) return "notInCombat";
  const [first] = ids;
  if (first === undefined || ids.length < 2) return "groupOfOne";
  // A group that only grows is the same group, and so its turn keeps its key.
  const grows = groupIds(state, first).every((id) => ids.includes(id));
  const group = (grows ? fighterOf(state, first).group : undefined) ?? `group ${++state.serial}`;
  stepOut(state, ids);
  for (const id of ids) fighterOf(state, id).group = group;
  if (state.kind === "d6") followSlot(state, first, ids);
  const events: EncounterEvent[] = [];
  admitToOpenTurn(state, events);
  return events;
}

export function leaveGroup(state: Encounter, id: string): Transition {
  if (!state.fighters[id]) return "notInCombat";
  if (groupIds(state, id).length < 2) return "notGrouped";
  stepOut(state, [id]);
  return [];
}
