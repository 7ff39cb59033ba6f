import * as v from "valibot";
import { innateAction, itemAction } from "../../data/actions.ts";
import { INNATE_ATTACKS, type Action, type ActionData, type InnateAttack } from "../../data/card/action.ts";
import type { Modifier } from "../../data/card/test.ts";
import { combatKindOf, fightOf, slotOf } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, type Context } from "../../engine/context.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { statKey } from "../../foundry/labels.ts";
import { findToken } from "../../foundry/lookup.ts";
import { canPay, MORALES } from "../../rules/index.ts";
import { checkUse } from "../draft/budget.ts";
import { ownActor, ownItem } from "../guards.ts";
import { typedModifier } from "../test.ts";
import { postAction } from "./card.ts";
import { formulasOf, titleOf } from "./formulas.ts";
import { chooseTargets, TARGETING } from "./reach.ts";
import { itemObstacle, lackingWeapon } from "./readiness.ts";
import { rollAction } from "./roll.ts";
import * as input from "../../engine/input.ts";

/** An item, or an actor and one of the attacks that need none. */
export interface Usable {
  item?: string | undefined;
  actor?: string | undefined;
  attack?: InnateAttack | undefined;
}

function chosenAction(usable: Usable, context: Context): { actor: Actor.Known; action: Action } {
  if (usable.item === undefined) {
    const actor = ownActor(context, usable.actor ?? refuse("AH.Refusal.missing", { field: "item" }));
    const which = usable.attack ?? (actor.type === "monster" ? "basic" : "unarmed");
    return { actor, action: innateAction(actor, which) ?? refuse("AH.Refusal.noBasicAttack") };
  }
  const { item, actor } = ownItem(context, usable.item);
  const action = itemAction(actor, item) ?? refuse("AH.Refusal.notUsable", { name: item.name });
  if (item.system.quantity === 0) refuse("AH.Refusal.noneLeft", { name: item.name });
  const obstacle = itemObstacle(item, actor);
  if (obstacle) refuseUnlessForced(context, obstacle, { name: item.name });
  return { actor, action };
}

function checkAction(actor: Actor.Known, action: Action, context: Context): void {
  const name = titleOf(action);
  if (isDown(actor)) refuseUnlessForced(context, "AH.Refusal.down", { name: actor.name });
  const lacking = lackingWeapon(actor, action);
  if (lacking) refuseUnlessForced(context, `AH.Refusal.needsWeapon.${lacking}`, { name });
  const { sp } = actor.system;
  if (!canPay(sp, action.sp)) {
    refuseUnlessForced(context, "AH.Refusal.tooLittleSp", {
      name,
      cost: action.sp,
      left: sp.value,
      pool: { key: statKey("sp") },
    });
  }
  formulasOf(action, actor, combatKindOf(actor));
  if (action.cost) checkUse(actor, action.cost, context);
}

/** The GM's notes on the scene that bear on this action. */
export function sceneModifiers(actor: Actor, { attack }: Action): Modifier[] {
  const bearing = slotOf(actor)?.state.modifiers.filter(({ kinds }) => attack && kinds.includes(attack.kind)) ?? [];
  return bearing.map(({ name, value }) => ({ name, value }));
}

export const use = defineCommand({
  name: "use",
  input: v.object({
    item: v.optional(input.uuid),
    actor: v.optional(input.uuid),
    attack: v.optional(v.picklist(INNATE_ATTACKS)),
    ...TARGETING,
    modifier: input.modifier,
    morale: v.optional(v.picklist(MORALES)),
    /** The names of scene modifiers to leave out. */
    without: v.optional(v.array(v.string()), []),
    declare: v.optional(v.boolean(), false),
  }),
  async plan(request, context) {
    const { actor, action } = chosenAction(request, context);
    const slot = fightOf(actor);
    if (!slot) action.cost = null;
    checkAction(actor, action, context);
    const source = actAs(context, actor, findToken(request.actor ?? ""));
    const scene = sceneModifiers(actor, action).filter(({ name }) => !request.without.includes(name));
    const data: ActionData = {
      action,
      stage: "declared",
      modifiers: action.attack ? [...scene, ...typedModifier(request.modifier)] : [],
      combatant: slot?.combatant.uuid ?? "",
      morale: request.morale ?? null,
      rolled: null,
      ...chooseTargets(source, action, request, combatKindOf(actor), context),
    };
    return postAction({ source, data, rolls: request.declare ? [] : await rollAction(actor, data, context) }, context);
  },
});
