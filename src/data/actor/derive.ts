// Bonuses and totals are never stored: bonuses start at 0, effects add to them, and totals follow.
import { isOurItem } from "../../foundry/lookup.ts";
import {
  ATTRIBUTES,
  byName,
  fillTotals,
  POOLS,
  STATS,
  statTotal,
  type Outfit,
  type StatInputs,
} from "../../rules/index.ts";
import { ruleset } from "../../settings.ts";
import { isEquipped } from "../item/equipment.ts";
import type { PreparedActor } from "./schema.ts";

type Numbers = Pick<PreparedActor, "attributes" | "stats" | "ranks" | "details" | "hp" | "sp">;

export function clearBonuses(system: Numbers): void {
  for (const name of ATTRIBUTES) system.attributes[name].bonus = 0;
  for (const name of STATS) system.stats[name].bonus = 0;
}

export function outfitOf(system: Numbers, items: Iterable<Item>): Outfit {
  const gear = { protection: 0, speed: 0 };
  for (const item of items) {
    if (!isOurItem(item) || !isEquipped(item)) continue;
    gear.protection += item.system.protection ?? 0;
    gear.speed += item.system.speed ?? 0;
  }
  return { ...gear, ranks: system.ranks, hasPath: system.details.path !== "" };
}

export function statInputs(system: Numbers, items: Iterable<Item>): StatInputs {
  return { attributes: byName(ATTRIBUTES, (name) => system.attributes[name].total), ...outfitOf(system, items) };
}

/** `mountSpeed` is given for one who rides (A9), and takes the place of their own movement. */
export function deriveTotals(system: Numbers, items: Iterable<Item>, mountSpeed: number | null = null): void {
  fillTotals(system, ruleset(), outfitOf(system, items));
  const { movement } = system.stats;
  if (mountSpeed !== null) movement.total = statTotal("movement", { ...movement, override: mountSpeed });
  for (const name of POOLS) {
    const max = system.stats[name].total;
    const stored: number | null = system[name].value;
    Object.assign(system[name], { max, value: Math.min(stored ?? max, max) });
  }
}
