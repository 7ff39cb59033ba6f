import * as v from "valibot";
import { NOBODY, participantOf } from "../../data/card/participant.ts";
import type { RequestData, RequestRow } from "../../data/card/request.ts";
import { areAllHidden } from "../../data/card/visibility.ts";
import { defineCommand } from "../../engine/command.ts";
import { keepFromPlayers } from "../../engine/context.ts";
import { refuse } from "../../engine/refusal.ts";
import { attributeKey } from "../../foundry/labels.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import { ATTRIBUTES, uses } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { postCard, reviseCard } from "../cards.ts";
import { existingActor, existingCard, ownActor, requireGM } from "../guards.ts";
import {
  comparisonOf,
  difficulty,
  requireAttribute,
  rollOfTest,
  rollTest,
  skillModifier,
  typedModifier,
} from "../test.ts";
import * as input from "../../engine/input.ts";

/** With `against` it is a comparison, which has no dice to wait for. */
export const requestTest = defineCommand({
  name: "requestTest",
  input: v.object({
    actors: input.uuids,
    attribute: v.picklist(ATTRIBUTES),
    modifier: input.modifier,
    difficulty,
    against: difficulty,
  }),
  plan({ attribute, modifier, against, ...request }, context) {
    requireGM(context);
    requireAttribute(attribute);
    const asked = new Map(request.actors.map((uuid) => [existingActor(uuid), findToken(uuid) ?? undefined]));
    if (asked.size === 0) refuse("AH.Request.nobody");
    const rows = [...asked].map(([actor, token]): RequestRow => {
      const test =
        against === undefined
          ? null
          : comparisonOf(actor, { attribute, modifiers: typedModifier(modifier) }, against, context);
      return { ...participantOf(actor, token), result: test && { test } };
    });
    const compares = against !== undefined;
    const data: RequestData = {
      attribute,
      label: attributeKey(attribute),
      modifier,
      difficulty: uses(profile(), "difficulty") && !compares ? (request.difficulty ?? null) : null,
      compares,
      rows,
    };
    const source = { ...NOBODY, hidden: areAllHidden(rows) };
    return postCard(context, "request", { source, data, concerns: compares ? [] : rows.map(({ actor }) => actor) });
  },
});

export const answerRequest = defineCommand({
  name: "answerRequest",
  input: v.object({ message: input.uuid, actor: input.uuid, skill: v.optional(v.string()) }),
  async plan(request, context) {
    const edit = existingCard(request.message, "request");
    const { card, data } = edit;
    const actor = ownActor(context, request.actor);
    const row = data.rows.find((each) => findActor(each.actor) === actor) ?? refuse("AH.Request.notAsked");
    if (row.result) refuse("AH.Request.answered", { name: row.name });
    // S11: the result is for the request's audience, whoever rolls it, and so are the dice on screen.
    context.mode = card.mode === "self" && card.roller !== context.sender.id ? "blind" : card.mode;
    if (row.hidden) keepFromPlayers(context);
    const modifiers = [...skillModifier(actor, request.skill), ...typedModifier(data.modifier)];
    const asked = { attribute: data.attribute, modifiers, difficulty: data.difficulty ?? undefined };
    // No roll mode is for one other user alone.
    const test = await context.dice.unseenIf(context.mode !== card.mode && !row.hidden, async () =>
      rollTest(actor, asked, context),
    );
    row.result = { test };
    return reviseCard(context, { ...edit, rolls: context.mode === "public" ? [rollOfTest(test, row)] : [] });
  },
});
