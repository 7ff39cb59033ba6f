// Each actor's short history, from which undo works its pools, effects and lessons out again (U1, U2).
// Each part is JSON text of its own, which a write replaces whole.
import { isOurItem } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import {
  catchUpEffects,
  catchUpLessons,
  catchUpPool,
  newPoolHistory,
  replayPool,
  type EffectRecord,
  type FoundEffect,
  type LessonRecord,
  type PoolHistory,
  type PoolSize,
} from "../rules/history/index.ts";
import type { Learning, Pool, PoolName } from "../rules/index.ts";
import { hasSecondPhase, hpAddedAtHalf, hpCutAtHalf } from "./actor/half.ts";
import { countsOn, trackedEffects } from "./effects.ts";

export const HISTORY_PARTS = ["hp", "sp", "effects", "lessons", "due"] as const;
export type StoredHistory = Record<(typeof HISTORY_PARTS)[number], string>;

/** The effects and abilities that the last operation changed, whose documents are written after the history. */
export interface Due {
  effects: string[];
  lessons: string[];
  /** Names the effects that came or went: the key, in a pool's history, of a maximum that they move. */
  resize: string;
}

/** The key, in the history of SP, of a maximum that came with a fall to half HP (A5). */
export const SECOND_PHASE = "second phase";

function read<Value>(actor: Actor.Known, part: keyof StoredHistory): Value | null {
  const text = actor.system.history[part];
  return text ? JSON.parse(text) : null;
}

export function storedPoolHistory(actor: Actor.Known, pool: PoolName): PoolHistory | null {
  return read(actor, pool);
}

/** With the maximum that a gain stops at. An effect that holds at half HP has ended by then, and so does not count. */
export function poolOf(actor: Actor.Known, pool: PoolName): Pool & PoolSize {
  const { value, max } = actor.system[pool];
  if (pool === "sp" || !hasSecondPhase(actor)) return { value, max };
  const cutAtHalf = hpCutAtHalf(actor);
  return { value, max: max - hpAddedAtHalf(actor), ...(cutAtHalf > 0 && { cutAtHalf }) };
}

/** Up to date with what the actor really has, as are `effectRecords` and `lessonRecords`. */
export function poolHistory(actor: Actor.Known, pool: PoolName): PoolHistory {
  const now = poolOf(actor, pool);
  return catchUpPool(storedPoolHistory(actor, pool) ?? newPoolHistory(now), now);
}

/** For `system` in an actor's update: the histories, with the values that they give. */
export function poolUpdate(histories: Partial<Record<PoolName, PoolHistory>>): {
  history: Partial<StoredHistory>;
} & Partial<Record<PoolName, { value: number }>> {
  const given = Object.entries(histories);
  return {
    ...Object.fromEntries(given.map(([pool, history]) => [pool, { value: replayPool(history).value }])),
    history: Object.fromEntries(given.map(([pool, history]) => [pool, JSON.stringify(history)])),
  };
}

export function storedEffectRecords(actor: Actor.Known): EffectRecord[] {
  return read(actor, "effects") ?? [];
}

export function foundEffects(actor: Actor): FoundEffect[] {
  return [...trackedEffects(actor)].map(([id, effect]) => ({
    id,
    statuses: [...effect.statuses],
    counts: countsOn(effect),
    giver: effect.flags[SYSTEM_ID]?.givenBy ?? "",
    worn: effect.parent !== actor,
  }));
}

export function effectRecords(actor: Actor.Known): EffectRecord[] {
  return catchUpEffects(storedEffectRecords(actor), foundEffects(actor));
}

export function storedLessonRecords(actor: Actor.Known): LessonRecord[] {
  return read(actor, "lessons") ?? [];
}

export function learningOf(actor: Actor.Known, itemId: string): Learning | null {
  const item: unknown = actor.items.get(itemId);
  return isOurItem(item) && item.type === "ability" ? { ...item.system.learning } : null;
}

export function lessonRecords(actor: Actor.Known, itemIds: readonly string[]): LessonRecord[] {
  return itemIds.reduce((records, id) => {
    const learning = learningOf(actor, id);
    return learning ? catchUpLessons(records, id, learning) : records;
  }, storedLessonRecords(actor));
}

export function dueOn(actor: Actor.Known): Due {
  return read(actor, "due") ?? { effects: [], lessons: [], resize: "" };
}
