// What differs between the two kinds of combat, where that is data. A running combat keeps the kind that it began with.
import { ATTACK_KINDS, DEFENSES, POOLS, type Stat } from "./names.ts";

export type CombatKind = "2d10" | "d6";

export type CombatFeature =
  /** A turn has several actions, and things cost a number of them. Without it, a turn has one manoeuvre. */
  | "actions"
  | "meters"
  | "heroicActions"
  | "ambush"
  | "declaredAttacks"
  | "sceneModifiers"
  | "morale"
  | "initiativeBonus"
  /** Tied initiatives roll again. Without it, whoever rolled first goes first. */
  | "tieRolls"
  /** An attack adds a Combate, and is rolled against one of the four Resistências. */
  | "defenses"
  /** Damage is a formula, and may ignore armour. */
  | "damageDice"
  | "flatDamage"
  /** C4: the target dodges or defends. */
  | "answers"
  /** C7 */
  | "x";

export interface CombatProfile {
  initiativeDie: number;
  /** The stats that it reads, in the order that a sheet shows them. */
  stats: readonly Stat[];
  features: readonly CombatFeature[];
}

export const COMBATS: Record<CombatKind, CombatProfile> = {
  "2d10": {
    initiativeDie: 10,
    stats: [
      ...POOLS,
      ...ATTACK_KINDS,
      "attack",
      "armor",
      ...DEFENSES,
      "movement",
      "initiative",
      "damageBonus",
      "extraActions",
      "bag",
    ],
    features: [
      "actions",
      "meters",
      "heroicActions",
      "ambush",
      "declaredAttacks",
      "sceneModifiers",
      "morale",
      "initiativeBonus",
      "tieRolls",
      "defenses",
      "damageDice",
    ],
  },
  d6: {
    initiativeDie: 6,
    stats: [...POOLS, "armor", "damageBonus", "bag"],
    features: ["flatDamage", "answers", "x"],
  },
};

export function combatUses(kind: CombatKind, feature: CombatFeature): boolean {
  return COMBATS[kind].features.includes(feature);
}
