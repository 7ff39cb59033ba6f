// What the commands that move XP, money and things have in common.
import * as v from "valibot";
import type { Change } from "../../data/card/change.ts";
import { participantOf } from "../../data/card/participant.ts";
import { quantityOf, stackFor, type ItemData } from "../../data/stacks.ts";
import { afterPosts } from "../../data/tally.ts";
import type { Context } from "../../engine/context.ts";
import { plan, type Plan } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { netEarnings } from "../../engine/steps/earnings.ts";
import { findActor } from "../../foundry/lookup.ts";
import { isWholeCents, MOST_EARNED, toCents, type Earnings } from "../../rules/index.ts";
import * as input from "../../engine/input.ts";

export const xpInput = input.integer(0, MOST_EARNED);

export function moneyInput(min: number): v.GenericSchema<number | string, number> {
  return input.number(min, MOST_EARNED);
}

export function centsOf(money: number): number {
  return isWholeCents(money) ? toCents(money) : refuse("AH.Reward.Refusal.notCents", { value: String(money) });
}

export const earningsChange = ({ xp = 0, cents = 0 }: Partial<Earnings>): Change => ({ kind: "earnings", xp, cents });

export const centsHeldBy = (actor: Actor.Known): number => toCents(actor._source.system.details.money);

export function requireMoney(actor: Actor.Known, cents: number): void {
  const held = afterPosts(actor, "cents", centsHeldBy(actor));
  if (held >= cents) return;
  const amounts = { held: { cents: held }, needed: { cents }, short: { cents: cents - held } };
  refuse("AH.Reward.Refusal.tooLittleMoney", { name: actor.name, ...amounts });
}

/** A thing joins its stack, or starts one under `newId`. Either way the change can be taken out. */
export function arrivalOf(receiver: Actor.Known, data: ItemData, newId: string): Change {
  const amount = quantityOf(data);
  const stack = stackFor(receiver, data);
  return stack ? { kind: "quantity", item: stack.id ?? "", amount } : { kind: "newStack", item: newId, amount, data };
}

/** The card, then the payment, then the rest: what is bought or given arrives only once it is paid for. */
export function payingFirst({ stages: [posting = [], changes = []], card }: Plan): Plan {
  const payment = changes.filter((step) => step.kind === "earnings" && netEarnings([step]).cents < 0);
  const others = changes.filter((step) => !payment.includes(step));
  return { ...plan(posting, payment, others), card };
}

/** An undo cannot take back what has been spent since. A GM may go ahead, and it then takes what is left. */
export function requireUnspent({ stages }: Plan, context: Context): void {
  for (const step of stages.flat()) {
    if (step.kind !== "earnings" && step.kind !== "quantity" && step.kind !== "newStack") continue;
    const actor = findActor(step.actor);
    if (!actor || !step.was) continue;
    const { name } = participantOf(actor);
    if (step.kind === "earnings") {
      const [held, given] = [centsHeldBy(actor), step.was.cents];
      if (held < given)
        refuseUnlessForced(context, "AH.Reward.Refusal.moneySpent", {
          name,
          held: { cents: held },
          given: { cents: given },
        });
    } else {
      const item = actor.items.get(step.was.item);
      if ((item ? quantityOf(item) : 0) < step.was.amount)
        refuseUnlessForced(context, "AH.Reward.Refusal.thingGone", { name });
    }
  }
}
