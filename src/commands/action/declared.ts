// A declared action is rolled, or lapses, when play returns to its user or their turn ends (E18, E22).
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import type { ActionData } from "../../data/card/action.ts";
import { cardOf } from "../../data/card/model.ts";
import { encounterOf } from "../../data/combat.ts";
import { turnMark } from "../../data/open-hits.ts";
import { combatKindOf, findSlot } from "../../data/slot.ts";
import { isDown } from "../../data/statuses.ts";
import { defineCommand } from "../../engine/command.ts";
import { automaticContext, type Context } from "../../engine/context.ts";
import type { Step } from "../../engine/operation.ts";
import { Refusal, refuse } from "../../engine/refusal.ts";
import { findActor } from "../../foundry/lookup.ts";
import {
  activeId,
  inHeroicTurn,
  inNewHeroicTurn,
  isActive,
  type Encounter,
  type Turn,
} from "../../rules/encounter/index.ts";
import type { Draft } from "../draft/draft.ts";
import { existingCard, requireGM, requireOwner } from "../guards.ts";
import { reviseAction, type ActionEdit } from "./card.ts";
import { nowInReach } from "./reach.ts";
import { rollAction } from "./roll.ts";
import { targetsOf } from "./targets.ts";

/** Kept as cards arrive, so that a turn change never reads the log. */
const declared = new Set<ChatMessage>();

export function isDeclared(message: ChatMessage): boolean {
  const data = cardOf(message, "action")?.data;
  return message.author?.isGM === true && data?.stage === "declared" && data.action.cost !== null;
}

export function watchDeclarations(): void {
  const note = (message: ChatMessage): void => {
    if (isDeclared(message)) declared.add(message);
  };
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.once("ready", () => game.user.isGM && game.messages.forEach(note));
}

/** Those made in this combat, or in one that is gone. */
export function declarationsIn(combat: Combat): ActionEdit[] {
  for (const message of declared) {
    if (!game.messages.has(message.id ?? "") || !isDeclared(message)) declared.delete(message);
  }
  const edits = [...declared].map(({ uuid }) => existingCard(uuid, "action"));
  return edits.filter(({ data }) => (findSlot(data.combatant)?.combat ?? combat) === combat);
}

export const atStage = (edit: ActionEdit, stage: ActionData["stage"]): ActionEdit => ({
  ...edit,
  data: { ...edit.data, stage },
});

/** E18: rolled with current values; it lapses if its user fell or no target is left. */
async function releaseDeclared(edit: ActionEdit, context: Context): Promise<ActionEdit> {
  const { card, data } = edit;
  const actor = findActor(card.source.actor);
  const left = nowInReach(card.source.uuid, data).flatMap(({ uuid }) => (findActor(uuid) ? uuid : []));
  // An area goes off even on empty ground, or its going off would tell that someone hidden is there.
  const isPointless = left.length === 0 && data.aim === undefined;
  if (!actor || isDown(actor) || isPointless) return atStage(edit, "lapsed");
  context.mode = card.mode;
  data.targets = targetsOf(left, data.action, combatKindOf(actor));
  return { ...edit, rolls: await rollAction(actor, data, context) };
}

/** Never after a step back, or on the way forward again, which roll nothing (U4). */
function isDue(id: string, card: string | null, before: Encounter, after: Encounter): boolean {
  const turnLeftAhead = before.round < before.latestRound ? before.fighters[id]?.otherTurn : null;
  if (turnLeftAhead?.spends.some((spend) => spend.id === card)) return false;
  const turnIn = (state: Encounter, each: string): Turn | undefined => state.fighters[each]?.turn;
  const ended = activeId(before) ?? "";
  const wentForward = after.round > before.round || (turnIn(after, ended)?.closedAt ?? 0) > before.serial;
  if (!wentForward || after.round < before.round) return false;
  if (isActive(after, id) && after.round === before.round && before.stack.includes(id)) return inNewHeroicTurn(before);
  const turn = turnIn(after, id);
  const comesAgain = turn?.status === "restored" || (turn?.status === "waiting" && turn.begun);
  return isActive(before, id) || !(after.stack.includes(id) || comesAgain || inHeroicTurn(after));
}

/** The ids of the spends, and so of the cards, of the turns that are lost, or of those that are not. */
function spendsOfTurns({ fighters }: Encounter, lost: boolean): string[] {
  const ids: string[] = [];
  for (const { turn, otherTurn } of Object.values(fighters)) {
    for (const each of [turn, otherTurn]) {
      if (each && (each.status === "missed") === lost) for (const { id } of each.spends) ids.push(id);
    }
  }
  return ids;
}

/** U3: what a fall made lapse is declared again, when its turn is given back. */
function restoredDeclarations(before: Encounter, after: Encounter): ActionEdit[] {
  const wasLost = new Set(spendsOfTurns(before, true));
  const messages = spendsOfTurns(after, false).flatMap((id) => (wasLost.has(id) && game.messages.get(id)) || []);
  const lapsed = messages.filter((message) => cardOf(message, "action")?.data.stage === "lapsed");
  return lapsed.map(({ uuid }) => atStage(existingCard(uuid, "action"), "declared"));
}

/** What a change of the encounter does to its declarations. `id` is the operation's. */
export async function settleDeclarations({ combat, state }: Draft, id: string): Promise<Step[]> {
  const before = encounterOf(combat);
  const plans = restoredDeclarations(before, state).map((edit) => reviseAction(edit, automaticContext(id)));
  for (const edit of declarationsIn(combat)) {
    const context = automaticContext(id);
    const combatant = findSlot(edit.data.combatant)?.combatant.id ?? "";
    const lapsed = atStage(edit, "lapsed");
    if (state.fighters[combatant]?.defeated ?? true) plans.push(reviseAction(lapsed, context));
    else if (isDue(combatant, edit.message.id, before, state)) {
      const released = await releaseDeclared(edit, context).catch((error: unknown) => {
        // Its formula names something that the sheet no longer has.
        if (error instanceof Refusal) return lapsed;
        throw error;
      });
      // Its hits can be answered in the turn that starts as it is rolled.
      if (released.data.turn) released.data.turn = turnMark(combat, state);
      plans.push(reviseAction(released, context));
    }
  }
  return plans.flatMap(({ stages }) => stages.flat());
}

export const rollDeclared = defineCommand({
  name: "rollDeclared",
  input: v.object({ message: input.uuid }),
  async plan(request, context) {
    const edit = existingCard(request.message, "action");
    const actor = findActor(edit.card.source.actor);
    if (actor) requireOwner(context, actor);
    else requireGM(context);
    if (edit.data.stage !== "declared") refuse("AH.Refusal.alreadyRolled");
    return reviseAction(await releaseDeclared(edit, context), context);
  },
});
