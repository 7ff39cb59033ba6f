import { isOurCombat } from "../../data/combat.ts";
import { actorOf } from "../../data/combatant.ts";
import { findSlot, type Slot } from "../../data/slot.ts";
import type { Context } from "../../engine/context.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { findDocument, owns } from "../../foundry/lookup.ts";
import type { Transition, TurnRefusal } from "../../rules/encounter/index.ts";
import { LIMITS } from "../../rules/index.ts";
import type { Draft } from "./draft.ts";

export function existingCombat(uuid: string): Combat.Stored {
  const combat = findDocument(uuid);
  if (!isOurCombat(combat)) refuse("AH.Encounter.Refusal.combatGone");
  if (combat.combatants.size > LIMITS.combatants) refuse("AH.Encounter.Refusal.tooMany", { limit: LIMITS.combatants });
  return combat;
}

export function existingCombatant(uuid: string): Slot {
  return findSlot(uuid) ?? refuse("AH.Encounter.Refusal.combatantGone");
}

/** The refusal names nobody, since the combatant may be hidden. */
export function ownCombatant({ sender, actors }: Context, uuid: string): Slot {
  const slot = existingCombatant(uuid);
  if (!owns(sender, slot.combatant.actor)) refuse("AH.Encounter.Refusal.notYours");
  const actor = actorOf(slot.combatant);
  if (actor) actors.push(actor);
  return slot;
}

export function refusalKey(reason: TurnRefusal): string {
  return `AH.Encounter.Refusal.${reason}`;
}

/** For a refusal's data: a fight on a scene that the sender is not looking at is missing from their tracker. */
export function sceneOutOfSight({ scene }: Combat, { sender }: Context): { scene?: string } {
  return scene && sender.viewedScene !== scene.id ? { scene: scene.navName || scene.name } : {};
}

/** Keeps a transition's events, or refuses with its reason. */
export function accept(draft: Draft, result: Transition, name = ""): Draft {
  if (typeof result === "string") refuse(refusalKey(result), { name });
  draft.events.push(...result);
  return draft;
}

/** For a transition that a GM may force. A refusal changes nothing, so trying it forced shows whether that would help. */
export function acceptOrOffer(
  draft: Draft,
  context: Context,
  name: string,
  run: (force: boolean) => Transition,
): Draft {
  const result = run(context.force);
  if (typeof result === "string")
    throw new Refusal(
      refusalKey(result),
      { name, ...sceneOutOfSight(draft.combat, context) },
      typeof run(true) !== "string",
    );
  return accept(draft, result);
}
