// An actor's XP and money. They are written in the actor's one update (`actor.ts`), beside its receipt.
import { fromCents, sum, toCents, type Earnings } from "../../rules/index.ts";
import type { ChangeStep } from "./change.ts";

/** What the steps add, all told. */
export function netEarnings(steps: readonly ChangeStep<"earnings">[]): Earnings {
  const net = (part: keyof Earnings): number =>
    sum(steps.map(({ change, was }) => (change?.[part] ?? 0) - (was?.[part] ?? 0)));
  return { xp: net("xp"), cents: net("cents") };
}

const withinField = (value: number): number => Math.min(Math.max(value, 0), Number.MAX_SAFE_INTEGER);

/** For `system` in the actor's update. It adds to what is stored as it is sent, not as it was planned. */
export function earningsUpdate(actor: Actor.Known, steps: readonly ChangeStep<"earnings">[]): object {
  const { xp, cents } = netEarnings(steps);
  const held = actor._source.system.details;
  const details = {
    ...(xp !== 0 && { xp: withinField(held.xp + xp) }),
    ...(cents !== 0 && { money: withinField(fromCents(toCents(held.money) + cents)) }),
  };
  return xp === 0 && cents === 0 ? {} : { details };
}
