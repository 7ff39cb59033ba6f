// A5: whether an actor is at half HP or less, for the effects that hold only then. Foundry asks while it is applying
// effects, before the maximum is known, so that is worked out here: from every other effect, and never from these.
import { changesOf, isAddition } from "../../compat.ts";
import { isAtHalf } from "../../rules/index.ts";
import { flagsIn } from "../effects.ts";
import { clearBonuses, deriveTotals } from "./derive.ts";
import type { PreparedActor } from "./schema.ts";

export function isAtHalfHp(actor: Actor.Known): boolean {
  const { getProperty, setProperty, deepClone } = foundry.utils;
  const { attributes, stats, ranks, details, hp, sp } = actor._source.system;
  // The two calls below add what the stored data lacks.
  const system = deepClone({ attributes, stats, ranks, details, hp, sp }) as PreparedActor;
  clearBonuses(system);
  const others = [...actor.allApplicableEffects()].filter((effect) => !flagsIn(effect).atHalf && effect.active);
  for (const { key, value } of others.flatMap(changesOf).filter(isAddition)) {
    const held: unknown = getProperty({ system }, key);
    if (typeof held === "number") setProperty({ system }, key, held + (Number(value) || 0));
  }
  deriveTotals(system, actor.items);
  return isAtHalf(system.hp);
}
