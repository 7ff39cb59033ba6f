// What we keep on an effect, and how its counts are read.
import { comesLast, coreTurnsOf, type EffectChange } from "../compat.ts";
import { derivedId } from "../foundry/ids.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Counts } from "../rules/history/index.ts";
import { conditionOf, type EachTurn, type Period, type Poison } from "../rules/index.ts";

export type Delivery = "hit" | "miss" | "user";

export interface EffectFlags {
  /** On an item's effect that does not stay with its bearer: who gets it. Absent is a target that is hit. */
  on?: Delivery;
  /** On an effect that stays with its bearer: it holds only while their HP is at most half. */
  atHalf?: boolean;
  each?: EachTurn;
  /** Its icon shows on the token, though nothing else about it would put it there. */
  onToken?: boolean;
  /** It ends with the fight, or with a rest, if its turns have not run out before. */
  until?: Period | null;
  poison?: Poison | null;
  /** S1: the turns begun without air. */
  airless?: number | null;
  /** S3: the flight took its bearer out of a combat. */
  fled?: boolean;
  /** That combat's id. */
  fledFrom?: string;
  /** The bearer's turns that it still lasts. Absent or null is no limit. */
  turns?: number | null;
  /** The key, in its bearer's history, of the change that last gave it. */
  givenBy?: string;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    ActiveEffect: { "acao-heroica": EffectFlags };
  }
}

export type EffectData = ActiveEffect.CreateData;

/** Core's own durations know nothing of heroic turns, and expire on v14 alone, so we count those too. */
export function turnsOf(effect: ActiveEffect): number | null {
  return effect.flags[SYSTEM_ID]?.turns || coreTurnsOf(effect);
}

export function countsOn(effect: ActiveEffect): Counts {
  const { until = null, poison = null, airless = null }: EffectFlags = effect.flags[SYSTEM_ID] ?? {};
  // What an item gives its bearer lasts while the item is worn.
  const isWorn = effect.parent instanceof Item && effect.transfer;
  const limits = isWorn ? { turns: null, until: null } : { turns: turnsOf(effect), until: until || null };
  return { ...limits, poison, airless, disabled: effect.disabled };
}

/** The effects that an actor's history follows, by id: its own, and those of its items that keep a count. */
export function trackedEffects(actor: Actor): Map<string, ActiveEffect> {
  const ticks = ({ statuses }: ActiveEffect): boolean => [...statuses].some((each) => conditionOf(each)?.eachTurn);
  const own = actor.effects.filter(({ statuses }) => !statuses.has("fallen"));
  const worn = actor.appliedEffects.filter((effect) => effect.parent !== actor && ticks(effect));
  return new Map<string, ActiveEffect>([
    ...own.map((effect) => [effect.id ?? "", effect] as const),
    ...worn.map((effect) => [`${effect.parent?.id} ${effect.id}`, effect] as const),
  ]);
}

export function flagsIn(effect: object): EffectFlags {
  return foundry.utils.getProperty(effect, `flags.${SYSTEM_ID}`) ?? {};
}

/** A7: null for an effect that does nothing each turn. */
export function eachTurnOf(effect: object): EachTurn | null {
  const { each } = flagsIn(effect);
  return each?.damage || each?.healing ? each : null;
}

/** Maximums and totals are worked out after effects, which undoes a change to one. Gives the key that would work. */
export function keyMeantBy(change: EffectChange): string | null {
  const meant = change.key
    .replace(/^system\.(hp|sp)\.max$/, "system.stats.$1.bonus")
    .replace(/^(system\.(?:attributes|stats)\.\w+)\.(?:total|automatic)$/, "$1.bonus");
  return meant === change.key || comesLast(change) ? null : meant;
}

export function statusesIn({ statuses }: EffectData): string[] {
  return Array.isArray(statuses) ? statuses.map(String) : [];
}

/** All that is needed to make it again. */
export function effectData(effect: ActiveEffect): EffectData {
  const { _id, _stats, ...data } = effect.toObject();
  return data;
}

/** A6: one ability gives one effect, whoever uses it. `nth` tells its effects of one name apart. */
export function abilityEffectId(ability: string, effect: string, nth: number): string {
  return derivedId(...[ability, effect].map((name) => name.trim().toLowerCase()), nth);
}
