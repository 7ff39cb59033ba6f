import type { Card, CardType, CardTypes } from "../../data/card/model.ts";
import type { DescriptionView } from "./description.ts";

/** `button` is the one that was clicked; its `data-` attributes say what it is about. */
export type CardButton = (message: string, button: HTMLElement, event: MouseEvent) => Promise<unknown>;

/** How one type of card is drawn, from `templates/cards/<type>.hbs`. */
export interface CardView<Type extends CardType> {
  /** Only what this viewer may see. Null shows that something was rolled, and no more. */
  context: (card: Card<CardTypes[Type]>, viewer: User, message: ChatMessage) => object | null;
  /** Its template gets this as `description`. */
  description?: (card: Card<CardTypes[Type]>, viewer: User, message: ChatMessage) => Promise<DescriptionView | null>;
  /** By `data-card` attribute. */
  buttons?: Record<string, CardButton>;
}
