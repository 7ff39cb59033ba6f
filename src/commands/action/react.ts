// A8: an ability answers a hit, once, on its user or on an ally in its range. The dice stand.
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import { plainAction } from "../../data/actions.ts";
import { hpPurposeOf } from "../../data/card/action-changes.ts";
import { dataFor, type ActionData, type Reaction, type Target } from "../../data/card/action.ts";
import { outcomeOf } from "../../data/card/outcome.ts";
import { participantOf, tokenOf, type Participant } from "../../data/card/participant.ts";
import { hidesSomeone, seesOutcome } from "../../data/card/visibility.ts";
import { poolHistory } from "../../data/history.ts";
import { isOpenToReactions } from "../../data/open-hits.ts";
import { isOutOfRange } from "../../data/positions.ts";
import { isFriendOf } from "../../data/sides.ts";
import { fightOf, slotFledFrom } from "../../data/slot.ts";
import { isDefenseless } from "../../data/statuses.ts";
import { defineCommand } from "../../engine/command.ts";
import { keepFromPlayers, type Context } from "../../engine/context.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { historyKey } from "../../engine/steps/change.ts";
import { findActor } from "../../foundry/lookup.ts";
import { replayPool, revisePool } from "../../rules/history/index.ts";
import { isFallen } from "../../rules/index.ts";
import { existingActor, existingCard, requireGM } from "../guards.ts";
import { preUse } from "../hooks.ts";
import { isRow, listedTargets, onTarget, requireRolled, reviseAction, type RowName } from "./card.ts";
import { checkAction, chosenAction, type Chosen } from "./chosen.ts";
import { readAmount, rollAmount, titleOf, withUsersValues } from "./formulas.ts";
import { answerAtOnce } from "./roll.ts";
import { targetInPlaceOf, withoutImmune } from "./targets.ts";

/** The rows that can still be answered. */
export function unansweredHits(data: ActionData, targets: readonly Target[]): Target[] {
  return targets.filter(
    (target) => !target.reaction && target.state !== "undone" && outcomeOf(data, target)?.outcome === "hit",
  );
}

/** Whether the actor would be standing but for this hit. Applying its damage must not cost them their answer. */
function isFelledBy(actor: Actor.Known, message: ChatMessage, target: Target): boolean {
  if (target.actor !== actor.uuid || !isFallen(actor.system.hp) || actor.statuses.has("dead")) return false;
  const key = historyKey({ source: message.id ?? "", purpose: hpPurposeOf(target) });
  return !isFallen(replayPool(revisePool(poolHistory(actor, "hp"), key, 0)));
}

/** Who may answer for whom. A GM may set their state, range and sides aside. */
function checkReach({ actor, action }: Chosen, by: Participant, target: Target, context: Context): void {
  const names = { name: titleOf(action), target: target.name };
  const isOwn = target.actor === actor.uuid;
  // C9. The one who is hit counts as the blow found them, since it may have ended their surprise or stunned them.
  if (isOwn ? target.guard.penalty !== null : isDefenseless(actor)) {
    refuseUnlessForced(context, "AH.Ability.Refusal.defenseless", { name: by.name });
  }
  if (isOwn) {
    if (action.reaction?.kind === "take") refuse("AH.Ability.Refusal.ownBlow", names);
    return;
  }
  if (!isFriendOf(by.uuid, target.uuid)) refuseUnlessForced(context, "AH.Ability.Refusal.notAnAlly", names);
  const helped = findActor(target.actor);
  if (helped && fightOf(helped) && slotFledFrom(actor)) {
    refuseUnlessForced(context, "AH.Ability.Refusal.outOfTheFight", { name: by.name });
  }
  const range = action.reach?.range ?? null;
  // A range of 0 is its user alone, with or without a map. Any other counts if either of the two is in the fight.
  if (range === 0 || isOutOfRange(by.uuid, target.uuid, range) || isOutOfRange(target.uuid, by.uuid, range)) {
    refuseUnlessForced(context, "AH.Ability.Refusal.outOfRange", names);
  }
}

/** Refuses unless the item can answer this hit now. It rolls and changes nothing, so the offers on a card call it too. */
export function checkReaction(
  message: ChatMessage,
  data: ActionData,
  target: Target,
  item: string,
  context: Context,
): Omit<Reaction, "amount" | "spared"> {
  const { actor, action: whole } = chosenAction({ item }, context);
  const { name, img, effects, sp, consumes, uses, cost, reaction, reach } = whole;
  if (!reaction) refuse("AH.Ability.Refusal.notAReaction", { name });
  if (reaction.kind === "soften" && effects.length === 0 && !dataFor(data, target).action.damage) {
    refuse("AH.Ability.Refusal.nothingToSoften", { name });
  }
  // Of all that the item can do, only this counts. It costs the same in its user's own turn.
  const price = cost && { ...cost, actions: cost.offTurnActions ?? 0 };
  const action = plainAction({ name, img, effects, sp, consumes, cost: price, reaction, item, ...(uses && { uses }) });
  if (isFelledBy(actor, message, target)) action.despiteFall = true;
  const by = participantOf(actor, tokenOf(actor, context.selected));
  checkAction({ actor, action }, context);
  checkReach({ actor, action: { ...action, ...(reach && { reach }) } }, by, target, context);
  if (reaction.kind === "take") targetInPlaceOf(data, target, by.uuid);
  else readAmount(reaction.amount, name, actor);
  return { kind: reaction.kind, by, action, combatant: fightOf(actor)?.combatant.uuid ?? "" };
}

/** With those that someone else has taken since, so that the slower of two who react is told just that. */
function rowsMeantFor(data: ActionData, name: RowName): Target[] {
  const rows = data.targets.filter((row) =>
    [row, { ...row, ...row.reaction?.spared }].some((each) => isRow(each, name)),
  );
  return rows.length > 0 ? rows : refuse("AH.Refusal.notATarget");
}

function replaceRow(data: ActionData, old: Target, row: Target): void {
  data.targets = data.targets.map((each) => (each === old ? row : each));
}

/** One who steps in front does not dodge. Damage that had been applied moves to them at once. */
async function takeBlow(data: ActionData, old: Target, reaction: Reaction, context: Context): Promise<Roll[]> {
  const taker = targetInPlaceOf(data, old, reaction.by.uuid);
  const { blow: _, ...spared } = old;
  const state = old.state === "applied" ? old.state : taker.state;
  Object.assign(taker, { state, scale: old.scale, reaction: { ...reaction, spared } });
  replaceRow(data, old, taker);
  return answerAtOnce(dataFor(data, taker), taker, context, "defend");
}

export const react = defineCommand({
  name: "react",
  input: v.object({ ...onTarget, item: input.uuid }),
  async plan(request, context) {
    const edit = existingCard(request.message, "action");
    const { data, card, message } = edit;
    requireRolled(data);
    const rows = rowsMeantFor(data, request).filter((row) => seesOutcome(context.sender, card, row));
    const [target] = unansweredHits(data, rows);
    if (!target) refuse(`AH.Ability.Refusal.${rows.some(({ reaction }) => reaction) ? "alreadyReacted" : "notAHit"}`);
    if (!isOpenToReactions(message, data)) refuseUnlessForced(context, "AH.Ability.Refusal.tooLate");
    const offered = checkReaction(message, data, target, request.item, context);
    const { by } = offered;
    const actor = existingActor(by.actor);
    const { sp } = preUse({ actor, action: offered.action }, { targets: [target.uuid], modifier: 0 }, context).action;
    const action = { ...offered.action, sp };
    checkAction({ actor, action }, context);
    const reaction: Reaction = { ...offered, action, amount: null, spared: null };
    const effects = withoutImmune(withUsersValues(action, actor), "user", actor);
    action.effects = withoutImmune(effects, "hit", findActor(target.actor));
    // The dice on screen must not give a private card, or anyone hidden, away.
    const isUnseen = by.hidden || hidesSomeone(target);
    if (card.mode !== "public" || isUnseen) keepFromPlayers(context);
    if (reaction.kind === "take") {
      return reviseAction({ ...edit, rolls: await takeBlow(data, target, reaction, context) }, context);
    }
    const read = readAmount(action.reaction?.amount ?? "", action.name, actor);
    const { amount, rolls } = await rollAmount(read, context.dice, { raw: true, secret: by.secret });
    target.reaction = { ...reaction, amount };
    return reviseAction({ ...edit, rolls: isUnseen ? [] : rolls }, context);
  },
});

/** E7: only a GM takes a reaction back, which refunds it. */
export const undoReaction = defineCommand({
  name: "undoReaction",
  input: v.object(onTarget),
  plan(request, context) {
    requireGM(context);
    const edit = existingCard(request.message, "action");
    const target = listedTargets(edit.data, request).find(({ reaction }) => reaction);
    if (!target) refuse("AH.Ability.Refusal.noReaction");
    const { reaction, blow, ...row } = target;
    if (reaction?.spared) targetInPlaceOf(edit.data, target, reaction.spared.uuid);
    replaceRow(edit.data, target, { ...(reaction?.spared ?? row), ...(blow && { blow }) });
    return reviseAction(edit, context);
  },
});
