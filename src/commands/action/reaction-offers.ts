// The reactions that a user could use on a hit now. The card and the turn bar offer these, and no others.
import type { Card } from "../../data/card/model.ts";
import type { ActionData, Target } from "../../data/card/action.ts";
import type { Participant } from "../../data/card/participant.ts";
import { seesOutcome } from "../../data/card/visibility.ts";
import { isOpenToReactions } from "../../data/open-hits.ts";
import { fightOf } from "../../data/slot.ts";
import { automaticContext } from "../../engine/context.ts";
import { Refusal } from "../../engine/refusal.ts";
import { findActor, findToken, isOurActor, owns } from "../../foundry/lookup.ts";
import type { ReactionKind } from "../../rules/index.ts";
import { checkReaction, unansweredHits } from "./react.ts";

export interface ReactionOffer {
  kind: ReactionKind;
  item: Item.Known;
  by: Participant;
}

/** The target, and those who share its fight or its map or, with neither, the players' actors. */
function nearby(target: Target): Set<Actor | null> {
  const actor = findActor(target.actor);
  const fighting = (actor && fightOf(actor)?.combat.combatants.contents) ?? [];
  const present = [...fighting, ...(findToken(target.uuid)?.parent?.tokens ?? [])].map((each) => each.actor);
  return new Set([actor, ...(present.length > 0 ? present : game.actors.filter((each) => each.hasPlayerOwner))]);
}

/** A GM is not offered what a player who is here can choose for themselves. */
export function choosesFor(user: User, actor: Actor): boolean {
  if (!user.isGM) return owns(user, actor);
  return !game.users.some((each) => each.active && !each.isGM && owns(each, actor));
}

function reactingItems(actor: Actor | null, user: User): Item.Known[] {
  if (!isOurActor(actor)) return [];
  const items = [...actor.itemTypes.ability, ...actor.itemTypes.consumable].filter(({ system }) => system.reaction);
  return items.length > 0 && choosesFor(user, actor) ? items : [];
}

export function reactionOffers(
  message: ChatMessage,
  card: Card<ActionData>,
  target: Target,
  user: User,
): ReactionOffer[] {
  const { data } = card;
  const isOpen = isOpenToReactions(message, data) && unansweredHits(data, [target]).length > 0;
  if (!isOpen || !seesOutcome(user, card, target)) return [];
  const context = { ...automaticContext(), sender: game.users.get(user.id ?? "") ?? game.user };
  return [...nearby(target)]
    .flatMap((actor) => reactingItems(actor, user))
    .flatMap((item) => {
      try {
        const { kind, by } = checkReaction(message, data, target, item.uuid, context);
        return { kind, item, by };
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    });
}
