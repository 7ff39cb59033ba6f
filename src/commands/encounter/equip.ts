import * as v from "valibot";
import { postedTurns } from "../../data/posts.ts";
import { fightOf } from "../../data/slot.ts";
import { equippedAfterPosts } from "../../data/tally.ts";
import { defineCommand } from "../../engine/command.ts";
import { plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { itemFieldsStep } from "../../engine/steps/change.ts";
import { draftOfTurn } from "../draft/ahead.ts";
import { ownItem } from "../guards.ts";
import { planDraft } from "./save.ts";
import { draftOfAction } from "./spending.ts";
import { slotThatPays } from "./weapons.ts";
import * as input from "../../engine/input.ts";

/** E5: a player's change of weapon costs one action, paid on drawing the new one. */
export const equip = defineCommand({
  name: "equip",
  input: v.object({ item: input.uuid, equipped: v.boolean() }),
  async plan({ equipped, ...request }, context) {
    const { item, actor } = ownItem(context, request.item);
    const { name, system } = item;
    if (!("equipped" in system)) refuse("AH.Refusal.notWearable", { name });
    const takenUp = equipped && !(context.posting ? equippedAfterPosts(item) : system.equipped) && !context.sender.isGM;
    if (takenUp && system.carry === "dropped") refuse("AH.Refusal.dropped", { name });
    const slot = takenUp && item.type === "weapon" ? slotThatPays(actor) : null;
    // What is wielded or worn is no longer held, and goes in the bag when it is put away.
    const leavesHand = equipped && system.carry === "hand";
    const steps = [itemFieldsStep(context.id, item, { equipped, ...(leavesHand && { carry: "bag" }) })];
    if (slot) return planDraft({ ...draftOfAction(slot, "swap", context), steps }, context);
    // Done at once, it would take the weapon out of an attack that is posted.
    const fighting = context.posting && fightOf(actor);
    if (fighting && postedTurns(fighting).length > 0)
      return planDraft({ ...draftOfTurn(fighting, context), steps }, context);
    // A pool follows its maximum, in a write that must not cross a blow's.
    return { ...plan(steps), queues: item.type === "armor" || item.effects.size > 0 };
  },
  local: true,
});
