// Bonuses and totals are never stored: bonuses start at 0, effects add to them, and totals follow.
import { isOurItem } from "../../foundry/lookup.ts";
import { ATTRIBUTES, automaticStats, byName, POOLS, STATS, statTotal, type StatInputs } from "../../rules/index.ts";
import { ruleset } from "../../settings.ts";
import { isEquipped } from "../item/equipment.ts";
import type { PreparedActor } from "./schema.ts";

type Numbers = Pick<PreparedActor, "attributes" | "stats" | "ranks" | "details" | "hp" | "sp">;

export function clearBonuses(system: Numbers): void {
  for (const name of ATTRIBUTES) system.attributes[name].bonus = 0;
  for (const name of STATS) system.stats[name].bonus = 0;
}

export function statInputs(system: Numbers, items: Iterable<Item>): StatInputs {
  const gear = { protection: 0, speed: 0 };
  for (const item of items) {
    if (!isOurItem(item) || !isEquipped(item)) continue;
    gear.protection += item.system.protection ?? 0;
    gear.speed += item.system.speed ?? 0;
  }
  const attributes = byName(ATTRIBUTES, (name) => system.attributes[name].total);
  return { attributes, ...gear, ranks: system.ranks, hasPath: system.details.path !== "" };
}

/** `mountSpeed` is given for one who rides (A9), and takes the place of their own movement. */
export function deriveTotals(system: Numbers, items: Iterable<Item>, mountSpeed: number | null = null): void {
  for (const name of ATTRIBUTES) {
    const attribute = system.attributes[name];
    attribute.total = Math.max(0, Math.floor(attribute.value + attribute.bonus));
  }
  const automatic = automaticStats(ruleset(), statInputs(system, items));
  for (const name of STATS) {
    const stat = system.stats[name];
    stat.automatic = automatic[name];
    stat.total = statTotal(name, stat);
  }
  const { movement } = system.stats;
  if (mountSpeed !== null) movement.total = statTotal("movement", { ...movement, override: mountSpeed });
  for (const name of POOLS) {
    const max = system.stats[name].total;
    const stored: number | null = system[name].value;
    Object.assign(system[name], { max, value: Math.min(stored ?? max, max) });
  }
}
