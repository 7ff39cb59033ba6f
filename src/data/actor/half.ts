// A5: whether an actor is at half HP or less, for the effects that hold only then. Foundry asks while it is applying
// effects, before the maximum is known, so that is worked out here: from every other effect, and never from these.
import { changesOf, isAddition } from "../../compat.ts";
import { isOurItem } from "../../foundry/lookup.ts";
import { isAtHalf, type Pool } from "../../rules/index.ts";
import { flagsIn } from "../effects.ts";
import { givesToBearer } from "../item/equipment.ts";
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

/** It holds if its bearer is at half HP, whether or not they are now. */
export function holdsAtHalf(effect: ActiveEffect): boolean {
  const item: unknown = effect.parent;
  return flagsIn(effect).atHalf === true && !effect.disabled && (!isOurItem(item) || givesToBearer(item));
}

function hpAddedBy(actor: Actor.Known, atHalf: readonly ActiveEffect[]): number {
  if (atHalf.length === 0) return 0;
  const others = otherEffects(actor);
  return hpUnder(actor, [...others, ...atHalf]).max - hpUnder(actor, others).max;
}

/** What those effects add to the maximum now. */
export function hpAddedAtHalf(actor: Actor.Known): number {
  const applied = actor.appliedEffects.filter((effect) => flagsIn(effect).atHalf);
  return hpAddedBy(actor, applied);
}

/** What they would take from it. */
export function hpCutAtHalf(actor: Actor.Known): number {
  return -hpAddedBy(actor, [...actor.allApplicableEffects()].filter(holdsAtHalf));
}
