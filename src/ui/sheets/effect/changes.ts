import { changesOf, isAddition, type EffectChange } from "../../../compat.ts";
import { localize, signed } from "../../../foundry/i18n.ts";
import { attributeKey, statKey } from "../../../foundry/labels.ts";
import {
  AFFINITIES,
  ATTRIBUTES,
  isOneOf,
  parseNumber,
  STATS,
  type Affinity,
  type Attribute,
  type Stat,
} from "../../../rules/index.ts";

export function bonusPath(name: Attribute | Stat): string {
  return `system.${isOneOf(ATTRIBUTES, name) ? "attributes" : "stats"}.${name}.bonus`;
}

/** A path that a module or a macro wrote is shown as it is. */
export function targetName(path: string): string {
  const name = [...ATTRIBUTES, ...STATS].find((each) => bonusPath(each) === path);
  if (!name) return path;
  if (name === "hp" || name === "sp") return localize("AH.Sheet.maximum", { pool: { key: statKey(name) } });
  return localize(isOneOf(ATTRIBUTES, name) ? attributeKey(name) : statKey(name));
}

export function changeAmount(change: EffectChange): string {
  const amount = parseNumber(String(change.value));
  return amount !== null && isAddition(change) ? signed(amount) : `(${String(change.value)})`;
}

/** A4: the list that a change adds one element or status to, if it is that kind of change. */
export function affinityOf(change: EffectChange): Affinity | undefined {
  const addsOne = isAddition(change) && typeof change.value === "string" && !change.value.startsWith("[");
  return AFFINITIES.find((affinity) => addsOne && change.key === `system.${affinity}`);
}

export function affinityValues(effect: ActiveEffect, affinity: Affinity): string[] {
  return changesOf(effect).flatMap((change) => (affinityOf(change) === affinity ? String(change.value) : []));
}
