// The mover's side of the charge: it counts the moves that the reconcile has yet to write, and notes a new one.
import { turnStatsOf } from "../../data/combatant.ts";
import { chargeMoves, movesOf, ON_THE_MAP, type Agreement, type NotedMove } from "../../data/moves.ts";
import type { Slot } from "../../data/slot.ts";
import { paceOf, type Encounter, type Pace } from "../../rules/encounter/index.ts";
import { LIMITS } from "../../rules/index.ts";
import { metersOf } from "./path.ts";
import { walkingSlot } from "./slot.ts";

type Position = Pick<TokenDocument.Position, "x" | "y" | "elevation">;

/** A spend's id holds where its move began, so that an undo finds it whatever became of core's history. */
const startingAt = ({ x, y, elevation }: Position): string => `${ON_THE_MAP}${x},${y},${elevation} `;

/** The encounter as it will be once this combatant's moves are charged. Only their own share is a copy to change. */
function onceCharged({ combatant, state }: Slot): Encounter {
  const fighter = state.fighters[combatant.id];
  const copy = { ...state, fighters: { ...state.fighters } };
  if (fighter) copy.fighters[combatant.id] = foundry.utils.deepClone(fighter);
  chargeMoves(copy, combatant);
  return copy;
}

/** What the ruler shows and what a drop is held to. */
export function paceFor(slot: Slot, meters: number): Pace {
  return paceOf(onceCharged(slot), slot.combatant.id, turnStatsOf(slot.combatant), meters);
}

/** The spends of this round's moves on the map, since the token last stood there. */
export function spendsSince(slot: Slot, position: Position): string[] {
  const ids = onceCharged(slot).fighters[slot.combatant.id]?.turn.spends.map(({ id }) => id) ?? [];
  const first = ids.findLastIndex((id) => id.startsWith(startingAt(position)));
  return first < 0 ? [] : ids.slice(first).filter((id) => id.startsWith(ON_THE_MAP));
}

/** The token's list of moves with this one in it, or null if it costs nothing and gives nothing back. */
export function withMove(
  token: TokenDocument,
  movement: TokenDocument.PreMovementOptions,
  agreement: Agreement,
): NotedMove[] | null {
  const slot = walkingSlot(token);
  if (!slot) return null;
  const { combatant } = slot;
  const meters = Math.min(metersOf(token, movement.passed.waypoints), LIMITS.amount);
  const undone = movement.method === "undo";
  const charged = meters > 0 ? [startingAt(movement.origin) + movement.id] : [];
  const ids = undone ? spendsSince(slot, movement.destination) : charged;
  // A move for the next round may follow one of this round that no GM has charged.
  const rounds = [agreement.round, slot.combat.round];
  const kept = movesOf(combatant).filter(({ id, round }) => rounds.includes(round) && !ids.includes(id));
  const prone = turnStatsOf(combatant).prone === true;
  const noted = ids.map((id) => ({ ...agreement, id, combatant: combatant.id, meters, prone, undone }));
  return noted.length > 0 ? [...kept, ...noted] : null;
}
