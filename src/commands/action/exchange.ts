// The d6 exchange: the target's answer, and the GM's X after the roll.
import * as v from "valibot";
import { dataFor } from "../../data/card/action.ts";
import { outcomeOf } from "../../data/card/outcome.ts";
import { hidesSomeone } from "../../data/card/visibility.ts";
import { defineCommand } from "../../engine/command.ts";
import { audienceOf, keepFromPlayers } from "../../engine/context.ts";
import { refuse } from "../../engine/refusal.ts";
import { ANSWERS, MAX_X } from "../../rules/index.ts";
import { existingCard, requireGM } from "../guards.ts";
import { listedTargets, onTarget, ownTargets, reviseAction } from "./card.ts";
import { rollAnswer, rollsOfAnswer } from "./roll.ts";
import { guardOf, resistanceOf } from "./targets.ts";
import * as input from "../../engine/input.ts";

export const defend = defineCommand({
  name: "defend",
  input: v.object({ ...onTarget, choice: v.picklist(ANSWERS) }),
  async plan(request, context) {
    const edit = existingCard(request.message, "action");
    const { data, card } = edit;
    const { targets, actor } = ownTargets(context, data, request);
    const waiting = targets.filter((target) => outcomeOf(data, target)?.outcome === "unanswered");
    if (waiting.length === 0) refuse("AH.Refusal.alreadyAnswered", { name: targets[0].name });
    for (const target of waiting) {
      const own = dataFor(data, target);
      // C4: an answer uses the defender's values when it is given.
      delete target.affinity;
      delete target.immune;
      Object.assign(target, { guard: guardOf(actor, own.action, "d6") }, resistanceOf(actor, own.action));
      if (target.guard.penalty !== null) continue;
      target.answer = { ...(await rollAnswer(own, target, request.choice, context.dice)), ...audienceOf(context) };
    }
    // The dice on screen must not give a private card, or anyone hidden, away.
    if (card.mode !== "public" || waiting.some(hidesSomeone)) keepFromPlayers(context);
    return reviseAction({ ...edit, rolls: waiting.flatMap(rollsOfAnswer) }, context);
  },
});

/** C7: sets X for the attacker, or for one target's defence, with no new dice. */
export const setCardX = defineCommand({
  name: "setCardX",
  input: v.object({ ...onTarget, target: v.optional(input.uuid), x: input.integer(0, MAX_X) }),
  plan({ message, target, attacker, x }, context) {
    requireGM(context);
    const edit = existingCard(message, "action");
    const { data } = edit;
    const attacks = [data, ...data.targets.flatMap(({ blow }) => blow ?? [])].flatMap(({ rolled }) =>
      rolled?.attack?.combat === "d6" ? rolled.attack : [],
    );
    if (attacks.length === 0) refuse("AH.Refusal.wrongCard");
    const sides = target ? listedTargets(data, { target, attacker }).map(({ guard }) => guard) : attacks;
    for (const side of sides) side.skill = x;
    return reviseAction(edit, context);
  },
});
