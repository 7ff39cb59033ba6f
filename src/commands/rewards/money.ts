// R3: buying, handing money over, and adding to a sheet's XP or money.
import * as v from "valibot";
import type { Note } from "../../data/card/situation.ts";
import { isNewer, whyUntouched } from "../../data/format.ts";
import { learningOnArrival } from "../../data/item/arrival.ts";
import { forTheBag, quantityOf } from "../../data/stacks.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, type Context } from "../../engine/context.ts";
import { plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { changeSteps } from "../../engine/steps/change.ts";
import { findToken, isOurItem } from "../../foundry/lookup.ts";
import { costInCents, fromCents, LIMITS, MOST_EARNED } from "../../rules/index.ts";
import { ownActor } from "../guards.ts";
import { postSituation, rowFor } from "../situation-card.ts";
import { roomNotes } from "../situations/bag.ts";
import { sidesOfGift } from "../situations/give.ts";
import { arrivalOf, centsHeldBy, centsOf, earningsChange, moneyInput, payingFirst, requireMoney } from "./amounts.ts";
import * as input from "../../engine/input.ts";

/** An item in a compendium or the sidebar that the sender can see. */
async function itemOnSale({ sender }: Context, uuid: string): Promise<Item.Known> {
  const item: unknown = await foundry.utils.fromUuid(uuid).catch(() => null);
  if (!isOurItem(item) || !item.testUserPermission(sender, "LIMITED")) refuse("AH.Refusal.itemGone");
  if (isNewer(item)) refuse(...whyUntouched(item.name));
  if ((item.actor && !item.pack) || item.system.price === 0)
    refuse("AH.Reward.Refusal.notForSale", { name: item.name });
  return item;
}

export const buy = defineCommand({
  name: "buy",
  input: v.object({ actor: input.uuid, item: input.uuid, quantity: v.optional(input.integer(1, LIMITS.amount)) }),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    const item = await itemOnSale(context, request.item);
    const quantity = item.type === "ability" ? 1 : (request.quantity ?? Math.max(1, quantityOf(item)));
    const cents = costInCents(item.system.price, quantity);
    requireMoney(actor, cents);
    const source = item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    const data = forTheBag({ ...item.toObject(), ...source, folder: null }, quantity);
    Object.assign(data.system, learningOnArrival(item.type, actor, context.sender));
    const bought: Note = { key: "AH.Reward.buys", data: { name: item.name, quantity, money: { cents } }, veiled: "" };
    const row = rowFor(actAs(context, actor, findToken(request.actor)), {
      notes: [bought, ...roomNotes(actor, [data])],
      changes: { payment: earningsChange({ cents: -cents }), item: arrivalOf(actor, data, context.id) },
      undoBy: "owner",
    });
    return payingFirst(postSituation({ title: { key: "AH.Reward.purchase" }, rows: [row] }, context));
  },
});

export const giveMoney = defineCommand({
  name: "giveMoney",
  input: v.object({ actor: input.uuid, to: v.optional(input.uuid), money: moneyInput(fromCents(1)) }),
  plan(request, context) {
    const giver = ownActor(context, request.actor);
    const { participant, source } = sidesOfGift(context, giver, request.to);
    const cents = centsOf(request.money);
    requireMoney(giver, cents);
    const row = rowFor(participant, {
      notes: [{ key: "AH.Reward.receivesMoney", data: { money: { cents } } }],
      changes: { money: earningsChange({ cents }) },
      takenFrom: [{ actor: giver.uuid, purpose: "money", change: earningsChange({ cents: -cents }) }],
      undoBy: "gm",
    });
    return payingFirst(postSituation({ title: { key: "AH.Gift.card" }, source, rows: [row] }, context));
  },
});

const HOLDINGS = v.object({ xp: input.number(0, Infinity), money: input.number(0, Infinity) });

/** A signed entry in a sheet's XP or money. It waits its turn, so that two made at the same moment both count. */
export const addEarnings = defineCommand({
  name: "addEarnings",
  input: v.object({
    actor: input.uuid,
    xp: v.optional(input.integer(-MOST_EARNED, MOST_EARNED), 0),
    money: v.optional(moneyInput(-MOST_EARNED), 0),
  }),
  plan({ xp, money, ...request }, context) {
    const actor = ownActor(context, request.actor);
    const cents = centsOf(money);
    const after = { xp: actor._source.system.details.xp + xp, money: fromCents(centsHeldBy(actor) + cents) };
    input.parse(HOLDINGS, after);
    return plan(
      changeSteps(context.id, [{ actor: actor.uuid, purpose: "typed", change: earningsChange({ xp, cents }) }]),
    );
  },
});
