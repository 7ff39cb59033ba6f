// The reactions that a card offers depend on more than the card: on the turn, on SP, on where tokens stand.
// So a card that can still be answered is redrawn when its offers change.
import type { RowName } from "../../commands/action/card.ts";
import { currentOffers, Reactions, type ReactionOffer } from "../../commands/action/reaction-offers.ts";
import { ACTOR_HOOKS } from "../../commands/encounter/reconcile.ts";
import { cardOf } from "../../data/card/model.ts";
import { aliasOf } from "../../data/card/visibility.ts";
import { waitingCards } from "../../data/waiting-cards.ts";
import { redrawCard } from "./redraw.ts";

/** For each card that could be answered when it was drawn, what it offered. */
const drawn = new Map<ChatMessage, string>();

const summaryOf = (offers: ReactionOffer[][]): string =>
  offers.map((row) => row.map(({ item }) => item.uuid)).join(";");

export function offersOn(message: ChatMessage, viewer: User): ReactionOffer[][] {
  const offers = currentOffers(message, new Reactions(viewer));
  if (offers && viewer === game.user) drawn.set(message, summaryOf(offers));
  return offers ?? [];
}

/** The open hits that this user could answer with the item. */
export function hitsAnsweredBy(item: string): (RowName & { message: string })[] {
  const reactions = new Reactions(game.user);
  return waitingCards().flatMap((message) => {
    const offers = currentOffers(message, reactions) ?? [];
    const rows = cardOf(message, "action")?.data.targets ?? [];
    return rows
      .filter((_, at) => offers[at]?.some((offer) => offer.item.uuid === item))
      .map(({ uuid, blow }) => ({ message: message.uuid, target: uuid, attacker: blow && aliasOf(blow.by) }));
  });
}

function redrawStale(): void {
  const reactions = new Reactions(game.user);
  for (const [message, shown] of drawn) {
    const isThere = game.messages.has(message.id ?? "");
    const offers = isThere ? currentOffers(message, reactions) : null;
    if (!offers) drawn.delete(message);
    const isStale = offers ? summaryOf(offers) !== shown : /[^;]/.test(shown);
    if (isThere && isStale) void redrawCard(message);
  }
}

const CAUSES = [
  ...ACTOR_HOOKS,
  "updateCombat",
  "deleteCombat",
  "createChatMessage",
  "updateItem",
  "updateToken",
  "userConnected",
] as const;

export function watchOffers(): void {
  const soon = foundry.utils.debounce(redrawStale, 0);
  for (const hook of CAUSES) Hooks.on(hook, () => drawn.size === 0 || soon());
}
