// P3: any command can carry its sender's narration. It goes on the command's card or, with none, on one of its own.
import { anyCardOf, type Narration } from "../data/card/model.ts";
import { NOBODY, participantOf, tokenOf, type Participant } from "../data/card/participant.ts";
import type { Deed } from "../data/card/post.ts";
import { findItem } from "../foundry/lookup.ts";
import { audienceOf, keepFromPlayers, type Context } from "./context.ts";
import { newCardStep } from "./new-card.ts";
import type { Plan } from "./operation.ts";
import type { Request } from "./relay.ts";
import { cardUuid, isCardStep, type CardStep } from "./steps/card.ts";
import * as v from "valibot";

/** The step that posts or revises the plan's own card. */
export function ownCardStep({ stages, card }: Plan): CardStep | undefined {
  return stages
    .flat()
    .filter(isCardStep)
    .find(({ id }) => cardUuid(id) === card);
}

/** Who the command acted for. */
export function actedFor({ actors: [actor], selected }: Context): Participant {
  return actor ? participantOf(actor, tokenOf(actor, selected)) : NOBODY;
}

/** The same, for a card. What a hidden one does is for the GM's eyes. */
export function sourceOf(context: Context): Participant {
  const source = actedFor(context);
  if (source.hidden) keepFromPlayers(context);
  return source;
}

export function deedOf({ name, input }: Request): Deed {
  const item = v.is(v.object({ item: v.string() }), input) ? findItem(input.item) : null;
  return { command: name, subject: item?.name ?? "" };
}

export function narrationOf(text: string, context: Context, isPrivate = false): Narration[] {
  return text ? [{ text, actor: context.actors[0]?.uuid ?? "", author: context.sender.id, private: isPrivate }] : [];
}

export function withNarration(planned: Plan, request: Request, context: Context): Plan {
  const text = request.narration;
  if (!text || planned.stages.length === 0) return planned;
  const source = sourceOf(context);
  const step = ownCardStep(planned);
  if (step) {
    // A new card's audience is the narration's. One that is revised has an audience already.
    const isPrivate = step.kind === "revise" && context.mode !== "public";
    const earlier = step.data.system.narrations ?? anyCardOf(game.messages.get(step.id))?.narrations ?? [];
    step.data.system.narrations = [...earlier, ...narrationOf(text, context, isPrivate)];
    return planned;
  }
  const card = { ...audienceOf(context), source, data: deedOf(request), narrations: narrationOf(text, context) };
  const stages = [...planned.stages, [newCardStep(context.id, "narration", card)]];
  return { ...planned, stages, card: cardUuid(context.id) };
}
