// Shows an item in the chat without using it.
import * as v from "valibot";
import type { ItemData } from "../data/card/item.ts";
import { hidesNumbers, NOBODY } from "../data/card/participant.ts";
import { defineCommand } from "../engine/command.ts";
import { actAs } from "../engine/context.ts";
import * as input from "../engine/input.ts";
import { refuse } from "../engine/refusal.ts";
import { isOurActor, isOurItem, owns } from "../foundry/lookup.ts";
import { withoutSecrets } from "../text/secrets.ts";
import { postCard } from "./cards.ts";

/** Enough for each reader to be told what it does, in their own language. */
function snapshotOf(item: Item.Known): ItemData["item"] {
  const { name, type, img, system, effects } = item.toObject();
  const rules = { ...system, description: "", history: "", steps: [] };
  return { name, type, img, system: rules, effects: effects.map((effect) => ({ ...effect, description: "" })) };
}

export const share = defineCommand({
  name: "share",
  input: v.object({ item: input.uuid }),
  local: true,
  async plan(request, context) {
    const { sender } = context;
    const item: unknown = await foundry.utils.fromUuid(request.item).catch(() => null);
    if (!isOurItem(item)) return refuse("AH.Share.gone");
    const holder = isOurActor(item.actor) ? item.actor : null;
    const isOwn = holder !== null && owns(sender, holder);
    const isSecret = holder !== null && hidesNumbers(holder) && !isOwn;
    if (isSecret || !item.testUserPermission(sender, "OBSERVER")) refuse("AH.Share.unseen");
    const source = isOwn && !item.pack ? actAs(context, holder) : NOBODY;
    const content = withoutSecrets(item.system.description);
    return postCard(context, "item", { source, data: { item: snapshotOf(item) }, content });
  },
});
