// What can stand between an actor and the use of something, apart from its cost.
import { equippedWeapons } from "../../data/actions.ts";
import type { Action } from "../../data/card/action.ts";
import { usesOf } from "../../data/item/ability.ts";
import { afterPosts, equippedAfterPosts, quantityAfterPosts } from "../../data/tally.ts";
import { missingWeapon, type WeaponKind } from "../../rules/index.ts";

/** The language key of the reason, if the item cannot be used as it is. */
export function itemObstacle(item: Item.Known, actor: Actor): string | null {
  if (item.type === "ability") {
    if (item.system.learning.stage !== "known") return "AH.Refusal.notLearned";
    const uses = usesOf(item);
    return uses && afterPosts(actor, item.id, uses.value) === 0
      ? `AH.Ability.Refusal.${item.system.uses.per}.noUsesLeft`
      : null;
  }
  if (quantityAfterPosts(item) === 0) return "AH.Refusal.noneLeft";
  if (item.system.carry === "dropped") return "AH.Refusal.dropped";
  return item.type === "weapon" && actor.type !== "monster" && !equippedAfterPosts(item)
    ? "AH.Refusal.notEquipped"
    : null;
}

/** A consumable is itself what strikes, unless it adds a weapon. */
export function lackingWeapon(actor: Actor, { attack, consumes }: Action): WeaponKind | null {
  if (actor.itemTypes.consumable.some(({ id, system }) => id === consumes && !system.addWeapon)) return null;
  const equipped = equippedWeapons(actor).map(({ system }) => system.kind);
  return attack && missingWeapon({ kind: attack.kind, monster: actor.type === "monster", equipped });
}
