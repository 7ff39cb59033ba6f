import * as v from "valibot";
import { giveStatus } from "../../data/card/change.ts";
import { actorOf, turnStatsOf, type Member } from "../../data/combatant.ts";
import { ACTION_KINDS, type ActionKind } from "../../data/encounter-events.ts";
import type { Slot } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { refuse } from "../../engine/refusal.ts";
import { cureSteps, effectStep } from "../../engine/steps/change.ts";
import { LIMITS } from "../../rules/index.ts";
import { draftOfTurn } from "../draft/ahead.ts";
import { addEvent, draftOf, type Draft } from "../draft/draft.ts";
import { accept, acceptOrOffer, ownCombatant } from "../draft/guards.ts";
import { requireGM } from "../guards.ts";
import { planDraft } from "./save.ts";
import * as machine from "../../rules/encounter/index.ts";
import * as input from "../../engine/input.ts";

/** E5: the encounter with one action spent, or a refusal. */
export function draftOfAction(slot: Slot, action: ActionKind, context: Context): Draft {
  const { combatant } = slot;
  const draft = draftOfTurn(slot, context);
  const { state } = draft;
  acceptOrOffer(draft, context, combatant.name, (force) =>
    machine.spend(state, combatant.id, turnStatsOf(combatant), { id: context.id, actions: 1, force }),
  );
  addEvent(draft, { type: "actionSpent", action, combatant: combatant.id });
  return draft;
}

export const spendAction = defineCommand({
  name: "spendAction",
  input: v.object({ combatant: input.uuid, kind: v.optional(v.picklist(ACTION_KINDS), "other") }),
  plan: async ({ combatant, kind }, context) =>
    planDraft(draftOfAction(ownCombatant(context, combatant), kind, context), context),
});

const moveId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

/** Moves have ids apart from actions', which only a GM may undo (E7). */
const spendIdOf = (id: string): string => `move ${id}`;

/** E9 */
function changePosture(draft: Draft, combatant: Member, kind: "stand" | "mount", id: string): void {
  const actor = actorOf(combatant);
  const type = kind === "stand" ? "stood" : actor?.statuses.has("mounted") ? "dismounted" : "mounted";
  addEvent(draft, { type, combatant: combatant.id });
  if (!actor) return;
  if (type === "mounted") draft.steps.push(effectStep(id, actor, type, giveStatus("mounted")));
  else draft.steps.push(...cureSteps(id, actor, [type === "stood" ? "prone" : "mounted"]));
}

export const move = defineCommand({
  name: "move",
  input: v.object({
    combatant: input.uuid,
    kind: v.optional(v.picklist([...machine.MOVE_KINDS, "crawl"]), "walk"),
    meters: v.optional(input.number(0, LIMITS.amount)),
    /** Lets the move be refunded, and makes a repeat of it harmless. */
    id: v.optional(moveId),
    /** Spend actions on more moves, if this one needs them. */
    buy: v.optional(v.boolean(), false),
    /** A push or a fall, which costs nothing. */
    forced: v.optional(v.boolean(), false),
  }),
  async plan({ kind, meters, buy, forced, ...request }, context) {
    const slot = ownCombatant(context, request.combatant);
    const { combatant } = slot;
    const { name } = combatant;
    const stats = turnStatsOf(combatant);
    const draft = draftOfTurn(slot, context);
    const id = request.id === undefined ? context.id : spendIdOf(request.id);
    const fighter = draft.state.fighters[combatant.id];
    if (fighter && machine.hasSpent(fighter, id)) return planDraft(draft, context);
    const measured = kind === "walk" || kind === "crawl";
    if (measured && meters === undefined) refuse("AH.Refusal.missing", { field: { key: "AH.Input.meters" } });
    if (kind === "stand" && !stats.prone) refuse("AH.Encounter.Refusal.notProne", { name });
    if (kind === "crawl") stats.prone = true;
    const asked = { id, kind: measured ? "walk" : kind, meters: meters ?? 0, buy } as const;
    if (forced) requireGM(context);
    else
      acceptOrOffer(draft, context, name, (force) =>
        machine.move(draft.state, combatant.id, stats, { ...asked, force }),
      );
    if (kind === "stand" || kind === "mount") changePosture(draft, combatant, kind, context.id);
    return planDraft(draft, context);
  },
});

/** Gives back a move's metres, and any action that bought them. A player can, while the turn is still active. */
export const refundMove = defineCommand({
  name: "refundMove",
  input: v.object({ combatant: input.uuid, id: moveId }),
  async plan(request, context) {
    const { combat, combatant } = ownCombatant(context, request.combatant);
    const draft = draftOf(combat);
    const id = spendIdOf(request.id);
    const fighter = draft.state.fighters[combatant.id];
    const inTurn = machine.isActive(draft.state, combatant.id) && fighter?.turn.spends.some((each) => each.id === id);
    if (fighter && machine.hasSpent(fighter, id) && !inTurn) requireGM(context);
    return planDraft(accept(draft, machine.refund(draft.state, combatant.id, id), combatant.name), context);
  },
});
