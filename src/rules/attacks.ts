// E10. What an attack needs in hand, and the attacks that need no item.
import type { AttackKind } from "./names.ts";

export const WEAPON_KINDS = ["melee", "ranged"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export interface Damage {
  /** For 2d10 combat. */
  formula: string;
  /** For d6 combat. */
  flat: number;
  /** E13: ignores armour. */
  raw: boolean;
  /** A4. Blank for none. */
  element: string;
}

export const NEW_WEAPON_DAMAGE: Damage = { formula: "1d6", flat: 1, raw: false, element: "" };
export const UNARMED_DAMAGE: Damage = { formula: "1d4", flat: 0, raw: false, element: "" };
export const BASIC_ATTACK_DAMAGE: Damage = { formula: "1d6", flat: 0, raw: false, element: "" };

/** The kind of weapon that the attacker lacks for this attack, if any. Monsters need none. */
export function missingWeapon(input: {
  kind: AttackKind;
  monster: boolean;
  equipped: readonly WeaponKind[];
}): WeaponKind | null {
  const { kind, monster, equipped } = input;
  if (monster || kind === "unarmed" || kind === "spiritual") return null;
  return equipped.includes(kind) ? null : kind;
}

/** An ability marked to add its user's weapon. */
export function withWeapon(own: Damage, weapon: Damage): Damage {
  const formula = [own.formula, weapon.formula].filter(Boolean).join(" + ");
  return { formula, flat: own.flat + weapon.flat, raw: own.raw, element: own.element || weapon.element };
}
