// The reactions that a user could use on a hit now. The card and the turn bar offer these, and no others.
import type { ActionData, Target } from "../../data/card/action.ts";
import { cardOf, type Card } from "../../data/card/model.ts";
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

/** The reactions that a user chooses for. It holds for one moment, since it searches each fight and map only once. */
export class Reactions {
  readonly user: User;
  readonly #byTarget = new Map<string, Item.Known[]>();
  readonly #byPlace = new Map<string, Item.Known[]>();

  constructor(user: User) {
    this.user = user;
  }

  /** The target's own, and of those who share its fight or its map or, with neither, of the players' actors. */
  near(target: Target): Item.Known[] {
    const items = this.#byTarget.get(target.uuid) ?? this.#search(target);
    this.#byTarget.set(target.uuid, items);
    return items;
  }

  #search(target: Target): Item.Known[] {
    const actor = findActor(target.actor);
    const [combat, scene] = [actor && fightOf(actor)?.combat, findToken(target.uuid)?.parent];
    const place = `${combat?.id} ${scene?.id}`;
    let items = this.#byPlace.get(place);
    if (!items) {
      const present = [...(combat?.combatants ?? []), ...(scene?.tokens ?? [])].map((each) => each.actor);
      const actors = new Set(present.length > 0 ? present : game.actors.filter((each) => each.hasPlayerOwner));
      items = [...actors].flatMap((each) => reactingItems(each, this.user));
      this.#byPlace.set(place, items);
    }
    return [...new Set([...reactingItems(actor, this.user), ...items])];
  }
}

function offersFor(
  message: ChatMessage,
  card: Card<ActionData>,
  target: Target,
  reactions: Reactions,
): ReactionOffer[] {
  const [{ data }, { user }] = [card, reactions];
  if (unansweredHits(data, [target]).length === 0 || !seesOutcome(user, card, target)) return [];
  return reactions.near(target).flatMap((item) => {
    const context = { ...automaticContext(), sender: game.users.get(user.id ?? "") ?? game.user };
    try {
      const { kind, by } = checkReaction(message, data, target, item.uuid, context);
      return { kind, item, by };
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

/** By row. Null for a card that can no longer be answered. */
export function currentOffers(message: ChatMessage, reactions: Reactions): ReactionOffer[][] | null {
  const card = cardOf(message, "action");
  if (!card || !isOpenToReactions(message, card.data)) return null;
  return card.data.targets.map((target) => offersFor(message, card, target, reactions));
}
