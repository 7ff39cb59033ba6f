// U1. A pool remembers what was asked of it, before clamping, so that it can be worked out again without one change.
import { clamp } from "../arithmetic.ts";
import { isAtHalf } from "../lasting.ts";
import type { Pool } from "../pools.ts";

const CHANGES_KEPT = 50;

export interface PoolSize {
  max: number;
  /** A5: how much lower the maximum is while the pool is at half of `max` or less. */
  cutAtHalf?: number;
}

export interface PoolState extends Pool, PoolSize {
  /** It has lost nothing since it was last filled. One that is full only because its maximum fell is not whole. */
  whole: boolean;
}

/** A gain or a loss, or a new maximum. `follows` is false for an effect's, since an effect never fills a pool. */
export type PoolChange = { amount: number } | (PoolSize & { follows: boolean });

export interface PoolHistory {
  start: PoolState;
  changes: (PoolChange & { key: string })[];
  /** How many changes no card has made. It gives each a key. */
  unnamed: number;
  /** Older changes have been folded into `start`. */
  forgetful: boolean;
}

export function newPoolHistory({ value, max }: Pool): PoolHistory {
  return { start: { value, max, whole: value >= max }, changes: [], unnamed: 0, forgetful: false };
}

/** How much of `value` a pool of that size can hold. */
export function heldInPool(value: number, { max, cutAtHalf = 0 }: PoolSize): number {
  return clamp(value, 0, isAtHalf({ value, max }) ? Math.max(0, max - cutAtHalf) : max);
}

function poolAfterChange(pool: PoolState, change: PoolChange): PoolState {
  if ("max" in change) {
    const { max, cutAtHalf, follows } = change;
    const value = heldInPool(pool.value + (follows && pool.whole ? max - pool.max : 0), change);
    return { value, max, ...(cutAtHalf && { cutAtHalf }), whole: pool.whole && (follows || value === pool.value) };
  }
  const value = heldInPool(pool.value + change.amount, pool);
  const filled = change.amount > 0 && value >= pool.max;
  return { ...pool, value, whole: filled || (pool.whole && value >= pool.value) };
}

export function replayPool({ start, changes }: Pick<PoolHistory, "start" | "changes">): PoolState {
  return changes.reduce(poolAfterChange, start);
}

/** With no key, it is a change that cannot be taken back. */
export function addPoolChange(history: PoolHistory, change: PoolChange, key?: string): PoolHistory {
  const unnamed = history.unnamed + (key ? 0 : 1);
  const changes = [...history.changes, { ...change, key: key ?? `#${unnamed}` }];
  const folded = changes.splice(0, Math.max(0, changes.length - CHANGES_KEPT));
  const start = replayPool({ start: history.start, changes: folded });
  return { start, changes, unnamed, forgetful: history.forgetful || folded.length > 0 };
}

/** Records how the pool has come to differ from its history: a typed value counts by its difference. */
export function catchUpPool(history: PoolHistory, { value, max, cutAtHalf }: Pool & PoolSize): PoolHistory {
  const was = replayPool(history);
  const isSameSize = was.max === max && was.cutAtHalf === cutAtHalf;
  const resized = isSameSize
    ? history
    : addPoolChange(history, { max, ...(cutAtHalf && { cutAtHalf }), follows: false });
  const amount = value - replayPool(resized).value;
  return amount === 0 ? resized : addPoolChange(resized, { amount });
}

/**
 * Makes the change under `key` ask for `amount`, in its old place; 0 takes it out.
 * `took` is what it did before, which counts only once the history has forgotten it.
 */
export function revisePool(history: PoolHistory, key: string, amount: number, took = 0): PoolHistory {
  if (history.changes.some((each) => each.key === key)) {
    const revised = amount === 0 ? [] : [{ key, amount }];
    return { ...history, changes: history.changes.flatMap((each) => (each.key === key ? revised : each)) };
  }
  const givenBack = history.forgetful && took !== 0 ? addPoolChange(history, { amount: -took }) : history;
  return amount === 0 ? givenBack : addPoolChange(givenBack, { amount }, key);
}

/** Takes out the last new maximum under `key`. Later ones were measured with it, and so move by as much. */
export function withoutResize(history: PoolHistory, key: string): PoolHistory {
  const at = history.changes.findLastIndex((each) => each.key === key);
  const resize = history.changes[at];
  if (!resize || !("max" in resize)) return history;
  const earlier = history.changes.slice(0, at);
  const shift = replayPool({ start: history.start, changes: earlier }).max - resize.max;
  const later = history.changes
    .slice(at + 1)
    .map((each) => ("max" in each ? { ...each, max: Math.max(0, each.max + shift) } : each));
  return { ...history, changes: [...earlier, ...later] };
}

/** Each change with the pool's value on either side of it. */
function traced({ start, changes }: PoolHistory): { key: string; before: number; after: number }[] {
  let pool = start;
  return changes.map((change) => {
    const before = pool.value;
    pool = poolAfterChange(pool, change);
    return { key: change.key, before, after: pool.value };
  });
}

/** What that change really did, after clamping. */
export function amountTaken(history: PoolHistory, key: string): number | undefined {
  const found = traced(history).find((each) => each.key === key);
  return found && found.after - found.before;
}

/** The keys of the changes that emptied the pool, oldest first. */
export function fallsIn(history: PoolHistory): string[] {
  const falls = traced(history).filter(({ before, after }) => before > 0 && after === 0);
  return [...(history.start.value === 0 ? ["start"] : []), ...falls.map(({ key }) => key)];
}

/** A5: how many times the pool has gone down to half or less. */
export function timesHalved({ start, changes }: PoolHistory): number {
  let pool = start;
  return changes.filter((change) => {
    const wasAtHalf = isAtHalf(pool);
    pool = poolAfterChange(pool, change);
    return !wasAtHalf && isAtHalf(pool);
  }).length;
}
