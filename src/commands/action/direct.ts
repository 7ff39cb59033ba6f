// Damage and healing with no attack: a trap, a fall, a blessing.
import * as v from "valibot";
import { plainAction } from "../../data/actions.ts";
import type { Action, ActionData } from "../../data/card/action.ts";
import { NOBODY } from "../../data/card/participant.ts";
import { areAllHidden } from "../../data/card/visibility.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, keepFromPlayers, type Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { iconPath } from "../../foundry/system.ts";
import { ownActor } from "../guards.ts";
import { postAction, type NewAction } from "./card.ts";
import { rollAction } from "./roll.ts";
import { targetsOf } from "./targets.ts";
import * as input from "../../engine/input.ts";

/** A card for something that the GM does to the targets, applied at once. */
export async function directAction(parts: Partial<Action>, uuids: string[], context: Context): Promise<NewAction> {
  if (uuids.length === 0) refuse("AH.Refusal.noTargets");
  const action = plainAction({ ...parts, cost: null });
  const targets = targetsOf(uuids, action, "2d10");
  for (const target of targets) target.state = "applied";
  if (areAllHidden(targets)) keepFromPlayers(context);
  const data: ActionData = {
    action,
    stage: "declared",
    modifiers: [],
    combatant: "",
    morale: null,
    rolled: null,
    targets,
  };
  return { source: NOBODY, data, rolls: await rollAction(null, data, context) };
}

/** A player may do it to their own actors, as from a link in a journal. The card is then in that actor's name. */
async function ownAction(parts: Partial<Action>, uuids: string[], context: Context): Promise<Plan> {
  const [actor] = context.sender.isGM ? [] : uuids.map((uuid) => ownActor(context, uuid));
  const action = await directAction(parts, uuids, context);
  return postAction({ ...action, ...(actor && { source: actAs(context, actor) }) }, context);
}

const direct = {
  targets: input.uuids,
  /** A number or a formula. */
  amount: v.pipe(v.union([v.pipe(v.number(), v.finite()), v.string()]), v.transform(String), v.trim()),
  name: v.optional(v.pipe(v.string(), v.maxLength(200)), ""),
};

function checkAmount(amount: string): void {
  if (amount === "") refuse("AH.Refusal.missing", { field: { key: "AH.Input.amount" } });
  if (/^[-−–]/.test(amount))
    refuse("AH.Refusal.tooSmall", { field: { key: "AH.Input.amount" }, limit: 0, value: amount });
}

export const damage = defineCommand({
  name: "damage",
  input: v.object({ ...direct, raw: v.optional(v.boolean(), true), element: v.optional(v.string(), "") }),
  async plan({ targets, amount, name, raw, element }, context) {
    checkAmount(amount);
    const parts = {
      name,
      label: "AH.Action.damage",
      img: iconPath("damage"),
      damage: { formula: amount, flat: 0, raw, ...(element && { element }) },
    };
    return ownAction(parts, targets, context);
  },
});

export const heal = defineCommand({
  name: "heal",
  input: v.object(direct),
  async plan({ targets, amount, name }, context) {
    checkAmount(amount);
    return ownAction({ name, label: "AH.Action.healing", img: iconPath("healing"), healing: amount }, targets, context);
  },
});
