// E13, C6. Armour comes off first; half and double apply to what is left.
import { afterAffinity, type Affinity } from "./elements.ts";

export const SCALES = ["full", "half", "double"] as const;
export type Scale = (typeof SCALES)[number];

/** C6: what the GM may deal on a hit for 0, unless they name another amount. */
export const SYMBOLIC_DAMAGE = 1;

export function damageAfterArmor(input: { damage: number; armor: number; raw?: boolean }): number {
  return Math.max(0, input.damage - (input.raw ? 0 : input.armor));
}

export function scaled(amount: number, scale: Scale): number {
  if (scale === "half") return Math.floor(amount / 2);
  return scale === "double" ? amount * 2 : amount;
}

export interface Landing {
  affinity?: Affinity | undefined;
  /** A3: the attack missed, and deals half for all that. */
  grazes?: boolean;
  /** A8 */
  softened?: number;
}

/** What is left of the damage that got through armour. */
export function damageDealt(afterArmor: number, { affinity, grazes, softened = 0 }: Landing): number {
  return Math.max(0, scaled(afterAffinity(afterArmor, affinity), grazes ? "half" : "full") - softened);
}
