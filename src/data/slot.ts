// Where an actor is fighting, and what follows from that.
import { findDocument } from "../foundry/lookup.ts";
import { budgetOf, groupIds, isActive, type Encounter } from "../rules/encounter/index.ts";
import type { CombatKind } from "../rules/index.ts";
import { profile } from "../settings.ts";
import { encounterOf, isOurCombat, runningCombats } from "./combat.ts";
import { membersOf, turnStatsOf, type Member } from "./combatant.ts";
import { byName } from "./groups.ts";
import { awards } from "./situations.ts";
import { hasFled } from "./statuses.ts";

/** One combatant's place in a combat. */
export interface Slot {
  combat: Combat.Stored;
  combatant: Member;
  /** Shared: see `encounterOf`. */
  state: Encounter;
}

export function slotAt(combat: Combat.Stored, combatant: Member): Slot {
  return { combat, combatant, state: encounterOf(combat) };
}

export function findSlot(combatantUuid: string): Slot | null {
  const found = findDocument(combatantUuid);
  const combat = found instanceof Combatant ? found.parent : null;
  const combatant = combat && membersOf(combat).get(found?.id ?? "");
  return combatant && isOurCombat(combat) ? slotAt(combat, combatant) : null;
}

/** In a group's turn, true for every member who can act in it. */
export function isInTurn({ combatant, state }: Slot): boolean {
  return isActive(state, combatant.id);
}

/** M1: the members of this combatant's group by name, the defeated too; or the combatant alone. */
export function groupOf({ combat, combatant, state }: Slot): Slot[] {
  const members = groupIds(state, combatant.id).flatMap((id) => membersOf(combat).get(id) ?? []);
  return members.sort(byName).map((member) => ({ combat, combatant: member, state }));
}

export function isDeserted(scene: Scene): boolean {
  return !scene.active && !game.users.some((user) => user.active && user.viewedScene === scene.id);
}

/** A fight that was left open on a scene where nobody is any more. */
function isLeftBehind({ scene }: Combat): boolean {
  return !!scene && isDeserted(scene);
}

function hasMovedOn(actor: Actor): boolean {
  return !actor.isToken && !!game.scenes.active?.tokens.some((token) => token.actorLink && token.actorId === actor.id);
}

function hasActionLeft({ combatant, state }: Slot): boolean {
  return budgetOf(state, combatant.id, turnStatsOf(combatant)).actions > 0;
}

/** Where an actor is fighting, if anywhere. One who has several slots uses that whose turn it is. */
export function slotOf(actor: Actor): Slot | null {
  const slots = runningCombats().flatMap((combat) =>
    membersOf(combat)
      .filter((each) => each.actor === actor && each.id in encounterOf(combat).fighters)
      .map((combatant) => slotAt(combat, combatant)),
  );
  const inPlay = slots.filter(({ combat }) => !isLeftBehind(combat));
  const holding = inPlay.length > 0 || slots.length === 0 || hasMovedOn(actor) ? inPlay : slots;
  const inTurn = holding.filter(isInTurn);
  // Linked tokens of one actor can be in the same group.
  if (inTurn.length > 1) return inTurn.find(hasActionLeft) ?? inTurn[0] ?? null;
  return inTurn[0] ?? holding.find(({ combat }) => !hasFled(actor, combat)) ?? holding[0] ?? null;
}

/** Whether the actor has gone on from a fight that was left open, which then does nothing to them. */
export function hasLeft(actor: Actor, combat: Combat): boolean {
  return isLeftBehind(combat) && (hasMovedOn(actor) || (slotOf(actor)?.combat ?? combat) !== combat);
}

/** S9: one who has fled is out of the fight for resting and passing turns, though their slot is kept. */
export function fightOf(actor: Actor): Slot | null {
  const slot = slotOf(actor);
  return slot && !hasFled(actor, slot.combat) ? slot : null;
}

/** The slot that is kept for one who has fled, and is in no other fight. */
export function slotFledFrom(actor: Actor): Slot | null {
  return fightOf(actor) ? null : slotOf(actor);
}

/** C7: the GM's X, in or out of combat. */
export function xOf(actor: Actor): number {
  const slot = slotOf(actor);
  return slot?.state.fighters[slot.combatant.id]?.skill || (awards()[actor.uuid] ?? 0);
}

/** A running combat keeps the kind that it started with. */
export function combatKindOf(actor: Actor): CombatKind {
  return slotOf(actor)?.state.kind ?? profile().combat;
}
