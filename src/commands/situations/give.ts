// S10. The receiver gets the item first, so that a blocked write never loses it.
import * as v from "valibot";
import type { Change, Wanted } from "../../data/card/change.ts";
import { cardOf } from "../../data/card/model.ts";
import { participantOf, type Participant } from "../../data/card/participant.ts";
import { seesParticipant } from "../../data/card/visibility.ts";
import { wantedByCard } from "../../data/card/wanted.ts";
import { forTheBag, stackFor, type Thing } from "../../data/stacks.ts";
import { quantityAfterPosts } from "../../data/tally.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, type Context } from "../../engine/context.ts";
import { plan, type Step } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { changeSteps } from "../../engine/steps/change.ts";
import { findToken } from "../../foundry/lookup.ts";
import { LIMITS } from "../../rules/index.ts";
import { existingActor, ownActor } from "../guards.ts";
import { postSituation, rowFor } from "../situation-card.ts";
import { ownThing, roomNotes } from "./bag.ts";
import { ownAbility } from "./learning.ts";
import * as input from "../../engine/input.ts";

type Side = [actor: Actor, change: Change];

function handOver(id: string, ...sides: [receiving: Side, giving: Side]): Step[][] {
  return sides.map(([{ uuid }, change]) => changeSteps(id, [{ purpose: "hand-over", actor: uuid, change }]));
}

/** Between two sheets of one user's. */
export const moveAbility = defineCommand({
  name: "moveAbility",
  input: v.object({ item: input.uuid, to: input.uuid }),
  plan(request, context) {
    const { item, actor } = ownAbility(context, request.item);
    const received: Change = { kind: "item", item: context.id, data: item.toObject() };
    const given: Change = { kind: "item", item: item.id ?? "", data: null };
    return plan(...handOver(context.id, [ownActor(context, request.to), received], [actor, given]));
  },
});

/** Who gets a gift, and who speaks on its card. The card is hidden if either of them is. */
export function sidesOfGift(
  context: Context,
  giver: Actor.Known,
  to: string | undefined,
): { receiver: Actor.Known; participant: Participant; source: Participant } {
  const receiver = existingActor(to ?? refuse("AH.Situation.Refusal.noReceiver"));
  const [source, participant] = [actAs(context, giver), participantOf(receiver, findToken(to ?? "") ?? undefined)];
  if (!seesParticipant(context.sender, participant)) refuse("AH.Refusal.actorGone");
  if (receiver === giver) refuse("AH.Situation.Refusal.giveToSelf");
  return { receiver, participant, source: { ...source, hidden: source.hidden || participant.hidden } };
}

/** U1: undoing a shot or a drink gives one back to its stack, which must then still be there, if only empty. */
function mayBeRefunded({ id, system }: Thing, holder: Actor): boolean {
  const spendsIt = ({ actor, change }: Wanted): boolean =>
    actor === holder.uuid && change.kind === "quantity" && change.item === id;
  const drawsOnIt = (message: ChatMessage): boolean => {
    const card = cardOf(message, "action");
    return card !== null && wantedByCard("action", card).some(spendsIt);
  };
  // With no receipt, no command has touched it, and the log need not be read.
  return system.steps.length > 0 && game.messages.some(drawsOnIt);
}

export const give = defineCommand({
  name: "give",
  input: v.object({
    item: input.uuid,
    to: v.optional(input.uuid),
    quantity: v.optional(input.integer(1, LIMITS.amount)),
  }),
  plan(request, context) {
    const { item, actor: giver } = ownThing(context, request.item);
    const { receiver, participant, source } = sidesOfGift(context, giver, request.to);
    const { name, system } = item;
    const left = quantityAfterPosts(item);
    const { quantity = left } = request;
    if (quantity > left) refuse("AH.Situation.Refusal.tooFew", { name, left });
    if (system.carry === "dropped") refuseUnlessForced(context, "AH.Refusal.dropped", { name });

    const id = item.id ?? "";
    const copy = forTheBag(item.toObject(), quantity);
    const stack = stackFor(receiver, copy);
    const received: Change = stack
      ? { kind: "quantity", item: stack.id ?? "", amount: quantity }
      : { kind: "item", item: context.id, data: copy };
    const given: Change =
      quantity < system.quantity || mayBeRefunded(item, giver)
        ? { kind: "quantity", item: id, amount: -quantity }
        : { kind: "item", item: id, data: null };
    const notes = [{ key: "AH.Gift.receives", data: { name, quantity } }, ...roomNotes(receiver, [copy])];
    const situation = { title: { key: "AH.Gift.card" }, source, rows: [rowFor(participant, { notes })] };
    const { stages, card } = postSituation(situation, context);
    return { ...plan(...handOver(context.id, [receiver, received], [giver, given]), ...stages), card };
  },
});
