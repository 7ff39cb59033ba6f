// Writes that are not the engine's also move pools: a typed value, a module, a new maximum. Each goes into the
// pool's history as it is made, and a whole pool follows its maximum (see the rules).
import { deriveTotals } from "../data/actor/derive.ts";
import { poolHistory, poolOf, poolUpdate } from "../data/history.ts";
import { isOurActor } from "../foundry/lookup.ts";
import { addPoolChange, catchUpPool, type PoolHistory } from "../rules/history/index.ts";
import { clamp, POOLS, type Pool, type PoolName } from "../rules/index.ts";

const { deepClone, getProperty, mergeObject } = foundry.utils;

type Histories = Partial<Record<PoolName, PoolHistory>>;

/** For an edit of the actor itself the new maximum can be foreseen, so it takes no second write. */
function foreseenPools(actor: Actor.Known, changes: object): Record<PoolName, Pool> {
  const { attributes, stats, ranks, details, hp, sp } = actor.system;
  const foreseen = deepClone({ attributes, stats, ranks, details, hp, sp });
  mergeObject(foreseen, deepClone(changes), { insertKeys: false });
  deriveTotals(foreseen, actor.items);
  return foreseen;
}

/** Adds to `changes`, the `system` of an update, what they do to the pools. */
export function recordPools(actor: Actor.Known, changes: object): void {
  const foreseen = foreseenPools(actor, changes);
  const histories: Histories = {};
  for (const pool of POOLS) {
    const given: unknown = getProperty(changes, `history.${pool}`);
    // An imported file brings its own.
    if (given !== undefined && given !== actor.system.history[pool]) continue;
    const growth = foreseen[pool].max - actor.system[pool].max;
    const now = poolOf(actor, pool);
    const max = now.max + growth;
    const stored = actor._source.system[pool].value;
    // A blank field on another package's form must not empty or refill the pool.
    if (getProperty(changes, `${pool}.value`) === null) mergeObject(changes, { [pool]: { value: stored } });
    const typed: unknown = getProperty(changes, `${pool}.value`) ?? stored;
    const [isTyped, isResized] = [typed !== stored, growth !== 0];
    if (!isTyped && !isResized) continue;
    const history = poolHistory(actor, pool);
    const resized = isResized ? addPoolChange(history, { max, follows: true }) : history;
    const value = clamp(Math.round(Number(typed)), 0, max);
    // What a second phase cuts from a new maximum cannot be foreseen. The history takes that up when it is next read.
    histories[pool] = isTyped ? catchUpPool(resized, isResized ? { value, max } : { ...now, value }) : resized;
  }
  if (Object.keys(histories).length > 0) mergeObject(changes, poolUpdate(histories));
}

/** For a write to the items or effects of `parent`. `follows` is false for an effect, which never fills a pool. */
export async function followingMaximum<Value>(
  parent: unknown,
  follows: boolean,
  write: () => Promise<Value>,
): Promise<Value> {
  const actor = parent instanceof Item ? parent.actor : parent;
  if (!isOurActor(actor)) return write();
  const stored = (pool: PoolName): string => `${actor._source.system[pool].value} ${actor.system.history[pool]}`;
  const before = POOLS.map((pool) => ({
    pool,
    stored: stored(pool),
    max: poolOf(actor, pool).max,
    history: poolHistory(actor, pool),
  }));
  const written = await write();
  const histories: Histories = {};
  for (const { pool, history, ...was } of before) {
    const { max } = poolOf(actor, pool);
    if (max === was.max) continue;
    // A wound taken meanwhile stands.
    histories[pool] = was.stored === stored(pool) ? addPoolChange(history, { max, follows }) : poolHistory(actor, pool);
  }
  if (Object.keys(histories).length > 0) await actor.update({ system: poolUpdate(histories) });
  return written;
}
