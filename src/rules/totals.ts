// An actor's totals, and the numbers that they bring to an attack or a defence. The table and the forecast share these.
import type { CombatKind } from "./combats.ts";
import { coverAgainst } from "./conditions.ts";
import { D6_ATTACK_ATTRIBUTE } from "./d6-combat.ts";
import type { Morale } from "./hit.ts";
import {
  ATTRIBUTES,
  byName,
  STATS,
  type AttackKind,
  type Attribute,
  type Defense,
  type Ruleset,
  type Stat,
} from "./names.ts";
import { automaticStats, statTotal, type StatInputs } from "./stats.ts";
import type { Guard, UnrolledAttack } from "./strike.ts";

export interface Totals {
  attributes: Record<Attribute, { value: number; bonus: number; total: number }>;
  stats: Record<Stat, { override: number | null; automatic: number; bonus: number; total: number }>;
}

/** All that stats are worked out from, but the attributes. */
export type Outfit = Omit<StatInputs, "attributes">;

export function fillTotals({ attributes, stats }: Totals, ruleset: Ruleset, outfit: Outfit): void {
  const totals = byName(ATTRIBUTES, (name) => {
    const attribute = attributes[name];
    return (attribute.total = Math.max(0, Math.floor(attribute.value + attribute.bonus)));
  });
  const automatic = automaticStats(ruleset, { ...outfit, attributes: totals });
  for (const name of STATS) {
    const stat = stats[name];
    stat.automatic = automatic[name];
    stat.total = statTotal(name, stat);
  }
}

export interface Attacking {
  combat: CombatKind;
  kind: AttackKind;
  /** The Combate that it adds in 2d10 combat. */
  stat: Stat;
  /** Null for an attack that deals no damage. */
  flat: number | null;
  modifier: number;
  morale: Morale;
  skill: number;
}

export function attackFrom({ attributes, stats }: Totals, attacking: Attacking): UnrolledAttack {
  const { combat, kind, stat, flat, modifier, morale, skill } = attacking;
  if (combat === "2d10") return { combat, bonus: stats[stat].total, modifier, morale };
  return {
    combat,
    attribute: attributes[D6_ATTACK_ATTRIBUTE[kind]].total,
    dexterity: attributes.dexterity.total,
    flat: flat === null ? 0 : flat + stats.damageBonus.total,
    skill,
    modifier,
  };
}

export interface Defending {
  combat: CombatKind;
  /** Null for harm that is not an attack. */
  attack: { kind: AttackKind; against: Defense } | null;
  raw: boolean;
  statuses: Iterable<string>;
  /** C9: the GM's penalty if the target is helpless or surprised, else null. */
  penalty: number | null;
  skill: number;
}

export function guardFrom({ attributes, stats }: Totals, defending: Defending): Guard {
  const { combat, attack, raw, statuses, skill } = defending;
  const penalty = attack ? defending.penalty : null;
  const passive = penalty !== null;
  // C9: a passive d6 defence gets no positive bonus from effects.
  const counted = ({ total, bonus }: { total: number; bonus: number }): number =>
    passive && combat === "d6" ? Math.max(0, total - Math.max(0, Math.floor(bonus))) : total;
  const cover = attack && !passive && (combat === "d6" || attack.against === "defense");
  const bonus = cover ? coverAgainst(attack.kind, statuses) : 0;
  return {
    ...(bonus !== 0 && { cover: bonus }),
    armor: raw ? 0 : counted(stats.armor),
    defense: stats[attack?.against ?? "defense"].total,
    resistance: counted(attributes.resistance),
    dexterity: attributes.dexterity.total,
    skill,
    penalty,
  };
}
