// The GM's changes to an action between its declaration and its damage (E7, E18).
import * as v from "valibot";
import { dataFor, isGroupAttack } from "../../data/card/action.ts";
import { defineCommand } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { existingCard, requireGM } from "../guards.ts";
import { listedTargets, onTarget, reviseAction } from "./card.ts";
import { checkCount, withReachNoted } from "./reach.ts";
import { answerAtOnce } from "./roll.ts";
import { targetInPlaceOf } from "./targets.ts";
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
  input: v.object({ message: input.uuid, from: v.optional(input.uuid), attacker: onTarget.attacker, to: input.uuid }),
  async plan(request, context) {
    requireGM(context);
    const edit = existingCard(request.message, "action");
    const { data, card } = edit;
    if (data.stage !== "declared" && data.stage !== "rolled") refuse("AH.Refusal.cardClosed");
    const [old] = request.from ? listedTargets(data, { ...request, target: request.from }) : [];
    if (!old && isGroupAttack(data)) refuse("AH.Refusal.missing", { field: "from" });
    const target = withReachNoted(card.source.uuid, data, targetInPlaceOf(data, old, request.to));
    data.targets = old ? data.targets.map((each) => (each === old ? target : each)) : [...data.targets, target];
    input.parse(v.object({ targets: input.uuids }), { targets: data.targets.map(({ uuid }) => uuid) });
    if (!old) checkCount(data.action, data.targets, context);
    context.mode = card.mode;
    return reviseAction({ ...edit, rolls: await answerAtOnce(dataFor(data, target), target, context) }, context);
  },
});
