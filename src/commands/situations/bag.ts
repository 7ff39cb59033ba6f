// S5: the bag, the hands and the ground.
import * as v from "valibot";
import { loadCarriedBy, type Carried } from "../../data/bag.ts";
import type { Change } from "../../data/card/change.ts";
import { quantityAfterPosts } from "../../data/tally.ts";
import { stackFor, type ItemData } from "../../data/stacks.ts";
import type { Note } from "../../data/card/situation.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, type Context } from "../../engine/context.ts";
import { plan, type Plan } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { itemFieldsStep } from "../../engine/steps/change.ts";
import { findToken } from "../../foundry/lookup.ts";
import { CARRY_PLACES, carryModifier } from "../../rules/index.ts";
import { ownActor, ownItem } from "../guards.ts";
import { postSituation, rowFor, situationTest } from "../situation-card.ts";
import { difficulty, typedModifier } from "../test.ts";
import * as input from "../../engine/input.ts";

type Held = Pick<Carried, "id" | "name" | "carry">;
const tested = { modifier: input.modifier, difficulty };

export function ownThing(
  context: Context,
  uuid: string,
): { item: Exclude<Item.Known, { type: "ability" }>; actor: Actor.Known } {
  const { item, actor } = ownItem(context, uuid);
  if (item.type === "ability") refuse("AH.Situation.Refusal.notAThing", { name: item.name });
  if (quantityAfterPosts(item) === 0) refuse("AH.Refusal.noneLeft", { name: item.name });
  return { item, actor };
}

/** A warning, if these things need more places than the bag has left (S5). */
export function roomNotes(receiver: Actor.Known, things: readonly ItemData[]): Note[] {
  const places = things.filter((data) => data.type !== "ability" && !stackFor(receiver, data)?.system.quantity);
  return places.length > loadCarriedBy(receiver).free ? [{ key: "AH.Gift.noRoom", tone: "draw", veiled: "" }] : [];
}

/** A failure drops all that is in hand. */
async function testHands(
  actor: Actor.Known,
  held: readonly Held[],
  request: { actor?: string; modifier: number; difficulty?: number | undefined },
  context: Context,
): Promise<Plan> {
  const participant = actAs(context, actor, findToken(request.actor ?? ""));
  const hands = { name: "", label: "AH.Bag.hand", value: carryModifier({ inHand: held.length }) };
  const modifiers = [hands, ...typedModifier(request.modifier)];
  const { test, success } = await situationTest(actor, { ...request, attribute: "dexterity", modifiers }, context);
  const place = success ? "hand" : "dropped";
  const moved = held.filter(({ carry }) => carry !== place);
  const changes = moved.map(({ id, carry }): [string, Change] => [
    id,
    { kind: "itemFields", item: id, to: { carry: place }, from: { carry } },
  ]);
  const note = {
    key: success ? "AH.Bag.holds" : "AH.Bag.drops",
    data: { items: held.map(({ name }) => name).join(", ") },
    veiled: "",
  };
  const undoBy = moved.length > 0 ? "gm" : null;
  const row = rowFor(participant, { test, notes: [note], changes: Object.fromEntries(changes), undoBy });
  return postSituation({ title: { key: "AH.Bag.card" }, rows: [row] }, context);
}

/** With no `place`, the item goes in the bag if it fits, and else in the hands. Taking it in hand rolls the test. */
export const carry = defineCommand({
  name: "carry",
  input: v.object({ item: input.uuid, place: v.optional(v.picklist(CARRY_PLACES)), ...tested }),
  async plan(request, context) {
    const { item, actor } = ownThing(context, request.item);
    const { bag, hand, free } = loadCarriedBy(actor);
    const { id, name, system } = item;
    const fits = free > 0 || system.equipped === true || bag.some((each) => each.id === id);
    const place = request.place ?? (fits ? "bag" : "hand");
    if (place === "bag" && !fits) refuseUnlessForced(context, "AH.Situation.Refusal.bagFull", { name });
    if (place === "hand" && system.equipped) refuse("AH.Situation.Refusal.equipped", { name });
    const taken = place === "hand" && system.carry !== "hand";
    const held = [...hand, { id: id ?? "", name, carry: system.carry }];
    return taken
      ? testHands(actor, held, request, context)
      : plan([itemFieldsStep(context.id, item, { carry: place })]);
  },
});

/** Whatever overflows the bag is taken in hand first. */
export const carryTest = defineCommand({
  name: "carryTest",
  input: v.object({ actor: input.uuid, ...tested }),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    const { hand, overflow } = loadCarriedBy(actor);
    if (hand.length + overflow.length === 0) refuse("AH.Situation.Refusal.emptyHands", { name: actor.name });
    return testHands(actor, [...hand, ...overflow], request, context);
  },
});
