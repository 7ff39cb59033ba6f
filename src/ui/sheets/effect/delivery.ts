// An item's effect stays with its bearer, or goes to its user, or to its targets on a hit or on a miss.
import { isOurItem } from "../../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isOneOf } from "../../../rules/index.ts";

export const DELIVERIES = ["hit", "miss", "user", "bearer"] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** Those that can ever happen with this item. The first is a new effect's. */
export function deliveriesOf(item: Item.Known): readonly [Delivery, ...Delivery[]] {
  if (item.type === "armor" || item.type === "gear") return ["bearer"];
  if (item.system.use === "passive") return ["bearer"];
  // A consumable is never worn, so it gives its bearer nothing.
  const held = item.type === "consumable" ? [] : (["bearer"] as const);
  if (item.system.use === "movement") return ["user", ...held];
  return isAttack(item) ? ["hit", "miss", "user", ...held] : ["hit", "user", ...held];
}

export function isAttack(item: unknown): boolean {
  return isOurItem(item) && (item.type === "weapon" || item.system.use === "attack");
}

/** False for one left over from another use of its item, such as a miss's on what is no attack. */
export function canBeDelivered(effect: ActiveEffect.Implementation): boolean {
  const item: unknown = effect.parent;
  return !isOurItem(item) || isOneOf(deliveriesOf(item), deliveryOf(effect));
}

/** Null for an effect that is on an actor already. */
export function deliveryOf(effect: ActiveEffect.Implementation): Delivery | null {
  if (!(effect.parent instanceof Item)) return null;
  return effect.transfer ? "bearer" : (effect.getFlag(SYSTEM_ID, "on") ?? "hit");
}

export function deliveryData(delivery: Delivery): ActiveEffect.UpdateData {
  return delivery === "bearer" ? { transfer: true } : { transfer: false, flags: { [SYSTEM_ID]: { on: delivery } } };
}
