import * as v from "valibot";
import { onlyReacts } from "../../data/actions.ts";
import { INNATE_ATTACKS, type Action, type ActionData } from "../../data/card/action.ts";
import type { Modifier } from "../../data/card/test.ts";
import { combatKindOf, fightOf, slotOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs } from "../../engine/context.ts";
import { refuse } from "../../engine/refusal.ts";
import { findToken } from "../../foundry/lookup.ts";
import { MORALES } from "../../rules/index.ts";
import { preUse } from "../hooks.ts";
import { typedModifier } from "../test.ts";
import { postAction } from "./card.ts";
import { checkAction, chosenAction } from "./chosen.ts";
import { titleOf } from "./formulas.ts";
import { chooseTargets, insideArea, TARGETING } from "./reach.ts";
import { rollAction } from "./roll.ts";
import * as input from "../../engine/input.ts";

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
    const chosen = chosenAction(request, context);
    if (onlyReacts(chosen.action)) refuse("AH.Ability.Refusal.onlyReacts", { name: titleOf(chosen.action) });
    const { actor } = chosen;
    const { action, targets, added } = preUse(chosen, request, context);
    checkAction({ actor, action }, context);
    const source = actAs(context, actor, findToken(request.actor ?? ""));
    const scene = sceneModifiers(actor, action).filter(({ name }) => !request.without.includes(name));
    const data: ActionData = {
      action,
      stage: "declared",
      modifiers: action.attack ? [...scene, ...typedModifier(request.modifier), ...added] : [],
      combatant: fightOf(actor)?.combatant.uuid ?? "",
      morale: request.morale ?? null,
      rolled: null,
      ...chooseTargets(source, action, { ...request, targets }, combatKindOf(actor), context),
    };
    const inside = request.declare && insideArea(source.uuid, data);
    if (inside) data.inside = inside.map((each) => each.actor);
    return postAction({ source, data, rolls: request.declare ? [] : await rollAction(actor, data, context) }, context);
  },
});
