import { mayRead } from "../../data/card/visibility.ts";
import { localize } from "../../foundry/i18n.ts";
import { isOurItem } from "../../foundry/lookup.ts";
import { itemSentence } from "../summary/item.ts";
import { descriptionView, LONGEST_OPEN } from "./description.ts";
import type { CardView } from "./view.ts";

export const itemView: CardView<"item"> = {
  context(card, viewer) {
    const item: unknown = mayRead(card, viewer) && new Item.implementation(foundry.utils.deepClone(card.data.item));
    if (!isOurItem(item)) return null;
    return { title: item.name, img: item.img, kind: localize(`TYPES.Item.${item.type}`), sentence: itemSentence(item) };
  },
  description: async (card, viewer, { content }) =>
    mayRead(card, viewer) ? descriptionView(content, LONGEST_OPEN.item) : null,
};
