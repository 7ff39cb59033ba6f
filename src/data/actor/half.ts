// A5: whether an actor is at half HP or less, for the effects that hold only then. Foundry asks while it is applying
// effects, before the maximum is known, so that is worked out here: from every other effect, and never from these.
import { changesOf, isAddition } from "../../compat.ts";
import { isAtHalf, type Pool } from "../../rules/index.ts";
import { flagsIn } from "../effects.ts";
import { clearBonuses, deriveTotals } from "./derive.ts";
import type { PreparedActor } from "./schema.ts";

function hpUnder(actor: Actor.Known, effects: readonly ActiveEffect[]): Pool {
  const { getProperty, setProperty, deepClone } = foundry.utils;
  const { attributes, stats, ranks, details, hp, sp } = actor._source.system;
  // The two calls below add what the stored data lacks.
  const system = deepClone({ attributes, stats, ranks, details, hp, sp }) as PreparedActor;
  clearBonuses(system);
  for (const { key, value } of effects.flatMap(changesOf).filter(isAddition)) {
    const held: unknown = getProperty({ system }, key);
    if (typeof held === "number") setProperty({ system }, key, held + (Number(value) || 0));
  }
  deriveTotals(system, actor.items);
  return system.hp;
}

function otherEffects(actor: Actor.Known): ActiveEffect[] {
  return [...actor.allApplicableEffects()].filter((effect) => !flagsIn(effect).atHalf && effect.active);
}

export function hasSecondPhase(actor: Actor.Known): boolean {
  return [...actor.allApplicableEffects()].some((effect) => flagsIn(effect).atHalf);
}

export function isAtHalfHp(actor: Actor.Known): boolean {
  return isAtHalf(hpUnder(actor, otherEffects(actor)));
}

/** What those effects add to the maximum now. */
export function hpAddedAtHalf(actor: Actor.Known): number {
  const atHalf = actor.appliedEffects.filter((effect) => flagsIn(effect).atHalf);
  if (atHalf.length === 0) return 0;
  const others = otherEffects(actor);
  return hpUnder(actor, [...others, ...atHalf]).max - hpUnder(actor, others).max;
}
