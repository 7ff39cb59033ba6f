import { anyCardOf, cardOf, type Card, type CardType, type CardTypes } from "../data/card/model.ts";
import { participantOf } from "../data/card/participant.ts";
import { seesParticipant } from "../data/card/visibility.ts";
import { isNewer, whyUntouched } from "../data/format.ts";
import { postedRevision } from "../data/posts.ts";
import type { Context } from "../engine/context.ts";
import { refuse } from "../engine/refusal.ts";
import { plannedRevision } from "../engine/runner.ts";
import { findActor, findItem, findMessage, isOurActor, owns } from "../foundry/lookup.ts";

export function requireGM({ sender }: Context): void {
  if (!sender.isGM) refuse("AH.Refusal.gmOnly");
}

export function requireKnownFormat(actor: Actor.Known): void {
  if (!isNewer(actor)) return;
  const participant = participantOf(actor);
  refuse(...whyUntouched(seesParticipant(game.user, participant) ? participant.name : "???"));
}

export function existingActor(uuid: string): Actor.Known {
  const actor = findActor(uuid) ?? refuse("AH.Refusal.actorGone");
  requireKnownFormat(actor);
  return actor;
}

/** The refusal names nobody, since the actor may be hidden or in disguise. */
export function requireOwner({ sender, actors }: Context, actor: Actor.Known): void {
  if (!owns(sender, actor)) refuse("AH.Refusal.notOwner");
  actors.push(actor);
}

/** By the actor's UUID or its token's. */
export function ownActor(context: Context, uuid: string): Actor.Known {
  const actor = existingActor(uuid);
  requireOwner(context, actor);
  return actor;
}

export function ownItem(context: Context, uuid: string): { item: Item.Known; actor: Actor.Known } {
  const item = findItem(uuid) ?? refuse("AH.Refusal.itemGone");
  const { actor } = item;
  if (!isOurActor(actor)) refuse("AH.Refusal.itemUnowned", { name: item.name });
  requireOwner(context, actor);
  if (isNewer(item)) refuse(...whyUntouched(item.name));
  return { item, actor };
}

export interface OpenCard<Data extends object> {
  message: ChatMessage;
  card: Card<Data>;
  /** A copy to change. */
  data: Data;
}

export function existingCard<Type extends CardType>(uuid: string, type: Type): OpenCard<CardTypes[Type]> {
  const message = findMessage(uuid);
  const stored = cardOf(message, type);
  if (!message || !stored) refuse(anyCardOf(message) ? "AH.Refusal.wrongCard" : "AH.Refusal.cardGone");
  // A revision keeps its card's type.
  const card = { ...stored, ...postedRevision(message), ...plannedRevision(message.id ?? "")?.system } as Card<
    CardTypes[Type]
  >;
  return { message, card, data: foundry.utils.deepClone(card.data) };
}
