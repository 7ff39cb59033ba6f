// The GM's changes to an action between its declaration and its damage (E7, E18).
import * as v from "valibot";
import { defineCommand } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { existingCard, requireGM } from "../guards.ts";
import { listedTarget, reviseAction } from "./card.ts";
import { checkCount, withReachNoted } from "./reach.ts";
import { giveStandingAnswer } from "./roll.ts";
import { targetOf } from "./targets.ts";
import * as input from "../../engine/input.ts";

/** The action stays spent. */
export const cancel = defineCommand({
  name: "cancel",
  input: v.object({ message: input.uuid }),
  plan(request, context) {
    requireGM(context);
    const edit = existingCard(request.message, "action");
    if (edit.data.stage === "declared" || edit.data.stage === "rolled") edit.data.stage = "cancelled";
    return reviseAction(edit, context);
  },
});

/** Moves the card from one target to another with the same dice; with no `from`, adds a target. */
export const retarget = defineCommand({
  name: "retarget",
  input: v.object({ message: input.uuid, from: v.optional(input.uuid), to: input.uuid }),
  async plan(request, context) {
    requireGM(context);
    const edit = existingCard(request.message, "action");
    const { data, card } = edit;
    if (data.stage !== "declared" && data.stage !== "rolled") refuse("AH.Refusal.cardClosed");
    const attack = data.rolled?.attack ?? null;
    const old = request.from === undefined ? null : listedTarget(data, request.from);
    const target = withReachNoted(card.source.uuid, data, targetOf(request.to, data.action, attack?.combat ?? "2d10"));
    if (data.targets.some((each) => each !== old && each.actor === target.actor)) {
      refuse("AH.Refusal.alreadyATarget", { name: target.name });
    }
    data.targets = old ? data.targets.map((each) => (each === old ? target : each)) : [...data.targets, target];
    input.parse(v.object({ targets: input.uuids }), { targets: data.targets.map(({ uuid }) => uuid) });
    if (!old) checkCount(data.action, data.targets, context);
    context.mode = card.mode;
    return reviseAction({ ...edit, rolls: await giveStandingAnswer(attack, target, context) }, context);
  },
});
