// What takes an action and a test, and changes a status if it is passed: hiding, escaping a hold (A9), and fleeing.
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import { OWN_TURN } from "../../data/card/action-changes.ts";
import { effectChange, giveStatus, type Change, type UseCost } from "../../data/card/change.ts";
import type { SituationRow } from "../../data/card/situation.ts";
import { fightOf } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { defineCommand } from "../../engine/command.ts";
import { actAs, type Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { findToken } from "../../foundry/lookup.ts";
import type { EffectEvent } from "../../rules/history/index.ts";
import { ATTRIBUTES, type Attribute } from "../../rules/index.ts";
import { checkUse } from "../draft/budget.ts";
import { ownActor } from "../guards.ts";
import { postSituation, rowFor, situationTest } from "../situation-card.ts";
import { difficulty, typedModifier } from "../test.ts";

const COST: UseCost = { actions: 1, offTurnActions: null, meters: null };

export const attempted = { actor: input.uuid, modifier: input.modifier, difficulty };

interface Attempt {
  actor: string;
  modifier: number;
  difficulty?: number | undefined;
  attribute: Attribute;
  /** Language keys, for the card and for each result. */
  title: string;
  passed: string;
  failed: string;
  /** What a success does. */
  effect: EffectEvent;
  offer?: SituationRow["offer"];
}

export async function planAttempt(actor: Actor.Known, attempt: Attempt, context: Context): Promise<Plan> {
  const { title, passed, failed, effect, offer = null } = attempt;
  if (isDown(actor)) refuseUnlessForced(context, "AH.Refusal.down", { name: actor.name });
  const slot = fightOf(actor);
  checkUse(actor, COST, context);
  const participant = actAs(context, actor, findToken(attempt.actor));
  const modifiers = typedModifier(attempt.modifier);
  const { test, success } = await situationTest(actor, { ...attempt, modifiers }, context);
  const changes: Record<string, Change> = {};
  if (slot) changes[OWN_TURN] = { kind: "cost", combatant: slot.combatant.uuid, cost: COST };
  if (success) changes["result"] = effectChange(effect);
  const row = rowFor(participant, {
    test,
    notes: [{ key: success ? passed : failed }],
    changes,
    undoBy: slot || success ? "gm" : null,
    offer: success ? offer : null,
  });
  return postSituation({ title: { key: title }, rows: [row] }, context);
}

function wordsOf(name: "Hide" | "Escape"): Pick<Attempt, "title" | "passed" | "failed"> {
  const key = `AH.Ability.${name}`;
  return { title: `${key}.card`, passed: `${key}.passed`, failed: `${key}.failed` };
}

export const hide = defineCommand({
  name: "hide",
  input: v.object({ ...attempted, attribute: v.optional(v.picklist(ATTRIBUTES), "dexterity") }),
  async plan(request, context) {
    const attempt = { ...request, ...wordsOf("Hide"), effect: giveStatus("hidden") };
    return planAttempt(ownActor(context, request.actor), attempt, context);
  },
});

export const escape = defineCommand({
  name: "escape",
  input: v.object({ ...attempted, attribute: v.optional(v.picklist(ATTRIBUTES), "strength") }),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    if (!actor.statuses.has("grappled")) refuse("AH.Ability.Refusal.notHeld", { name: actor.name });
    // What an item gives its bearer holds for as long as they bear it, so a success would change nothing.
    const worn = actor.appliedEffects.find(({ parent, statuses }) => parent !== actor && statuses.has("grappled"));
    if (worn) refuse("AH.Ability.Refusal.heldByItem", { name: actor.name, item: worn.parent?.name ?? "" });
    const effect = { does: "cure", status: "grappled" } as const;
    return planAttempt(actor, { ...request, ...wordsOf("Escape"), effect }, context);
  },
});
