import * as v from "valibot";
import { TYPED, wantPools } from "../data/card/change.ts";
import { poolOf } from "../data/history.ts";
import { defineCommand } from "../engine/command.ts";
import { plan } from "../engine/operation.ts";
import { refuse } from "../engine/refusal.ts";
import { changeSteps } from "../engine/steps/change.ts";
import { statKey } from "../foundry/labels.ts";
import { parsePoolEntry, POOLS, shiftPool, type PoolName } from "../rules/index.ts";
import { ownActor } from "./guards.ts";
import * as input from "../engine/input.ts";

/** `-5` and `+3` stop at the pool's ends (C10). A new value past the maximum is refused. */
export function poolAfter(actor: Actor.Known, pool: PoolName, entry: string): number {
  const field = { key: statKey(pool) };
  const { amount, relative } = parsePoolEntry(entry) ?? refuse("AH.Sheet.badPool", { field });
  if (relative) return shiftPool(poolOf(actor, pool), amount);
  const limit = poolOf(actor, pool).max;
  return amount > limit ? refuse("AH.Refusal.tooLarge", { field, limit, value: amount }) : amount;
}

/** What is typed in an HP or SP field. It waits its turn, so that a hit landing at that moment is not lost. */
export const editPool = defineCommand({
  name: "editPool",
  input: v.object({ actor: input.uuid, pool: v.picklist(POOLS), entry: v.string() }),
  plan({ pool, entry, ...request }, context) {
    const actor = ownActor(context, request.actor);
    const amount = poolAfter(actor, pool, entry) - actor.system[pool].value;
    return plan(changeSteps(context.id, wantPools(actor.uuid, { [pool]: amount }, TYPED)));
  },
});
