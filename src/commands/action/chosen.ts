// Finds what is to be used, and refuses what its user cannot use now.
import { innateAction, itemAction } from "../../data/actions.ts";
import type { Action, InnateAttack } from "../../data/card/action.ts";
import { combatKindOf, fightOf } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { afterPosts } from "../../data/tally.ts";
import type { Context } from "../../engine/context.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { statKey } from "../../foundry/labels.ts";
import { canPay } from "../../rules/index.ts";
import { checkUse } from "../draft/budget.ts";
import { ownActor, ownItem } from "../guards.ts";
import { formulasOf, titleOf, withUsersValues } from "./formulas.ts";
import { itemObstacle, lackingWeapon } from "./readiness.ts";

/** An item, or an actor and one of the attacks that need none. */
export interface Usable {
  item?: string | undefined;
  actor?: string | undefined;
  attack?: InnateAttack | undefined;
}

export interface Chosen {
  actor: Actor.Known;
  action: Action;
}

function innateChoice(usable: Usable, context: Context): Chosen {
  const actor = ownActor(context, usable.actor ?? refuse("AH.Refusal.missing", { field: "item" }));
  const which = usable.attack ?? (actor.type === "monster" ? "basic" : "unarmed");
  return { actor, action: innateAction(actor, which) ?? refuse("AH.Refusal.noBasicAttack") };
}

function itemChoice(uuid: string, context: Context): Chosen {
  const { item, actor } = ownItem(context, uuid);
  const { name } = item;
  const unused = item.type === "ability" ? "AH.Ability.Refusal.passive" : "AH.Refusal.notUsable";
  const action = itemAction(actor, item) ?? refuse(unused, { name });
  if (item.system.quantity === 0) refuse("AH.Refusal.noneLeft", { name });
  const obstacle = itemObstacle(item, actor);
  if (obstacle) refuseUnlessForced(context, obstacle, { name });
  return { actor, action };
}

/** Outside a fight it costs no action. */
export function chosenAction(usable: Usable, context: Context): Chosen {
  const chosen = usable.item === undefined ? innateChoice(usable, context) : itemChoice(usable.item, context);
  if (!fightOf(chosen.actor)) chosen.action.cost = null;
  return chosen;
}

export function checkAction({ actor, action }: Chosen, context: Context): void {
  const name = titleOf(action);
  if (isDown(actor) && !action.despiteFall) refuseUnlessForced(context, "AH.Refusal.down", { name: actor.name });
  const lacking = lackingWeapon(actor, action);
  if (lacking) refuseUnlessForced(context, `AH.Refusal.needsWeapon.${lacking}`, { name });
  const { ammunition } = action;
  if (ammunition?.item === "") {
    refuseUnlessForced(context, "AH.Ability.Refusal.noAmmunition", { name, ammunition: ammunition.name });
  }
  const sp = { ...actor.system.sp, value: afterPosts(actor, "sp", actor.system.sp.value) };
  if (!canPay(sp, action.sp)) {
    const pool = { key: statKey("sp") };
    refuseUnlessForced(context, "AH.Refusal.tooLittleSp", { name, cost: action.sp, left: sp.value, pool });
  }
  formulasOf(action, actor, combatKindOf(actor));
  withUsersValues(action, actor);
  if (action.cost) checkUse(actor, action.cost, context, action.despiteFall);
}
