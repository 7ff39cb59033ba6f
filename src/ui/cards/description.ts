// What `cards/description.hbs` draws.
import type { ActionData } from "../../data/card/action.ts";
import type { Card } from "../../data/card/model.ts";
import { hidesNumbers } from "../../data/card/participant.ts";
import { mayRead, seesNumbers } from "../../data/card/visibility.ts";
import { findItem, isOurActor, owns } from "../../foundry/lookup.ts";

export interface DescriptionView {
  html: string;
  folded: boolean;
}

/** In characters. A fight has many cards, so theirs fold sooner than that of an item that was sent to be read. */
export const LONGEST_OPEN = { action: 140, item: 400 };

/** A player can edit their own card's data, so `html` must come from a field that the server sanitises. */
export async function descriptionView(
  html: string,
  longestOpen: number,
  relativeTo?: Item,
): Promise<DescriptionView | null> {
  if (html === "") return null;
  const { implementation: editor } = foundry.applications.ux.TextEditor;
  const enriched = await editor.enrichHTML(html, { secrets: false, relativeTo, rollData: relativeTo?.getRollData() });
  const { length } = enriched.replaceAll(/<[^>]*>/g, "").trim();
  const isTall = /<(img|video|table|iframe)\b/.test(enriched);
  return length > 0 || isTall ? { html: enriched, folded: isTall || length > longestOpen } : null;
}

/** Read from the item as it is now. The card's own word on whose item that is cannot be trusted. */
export async function actionDescription(card: Card<ActionData>, viewer: User): Promise<DescriptionView | null> {
  const { data, source } = card;
  const item = findItem(data.action.item ?? "");
  const holder: unknown = item?.actor;
  if (!item || !isOurActor(holder) || holder.uuid !== source.actor) return null;
  const isOpen =
    mayRead(card, viewer) && seesNumbers(viewer, source) && (!hidesNumbers(holder) || owns(viewer, holder));
  return isOpen ? descriptionView(item.system.description, LONGEST_OPEN.action, item) : null;
}
