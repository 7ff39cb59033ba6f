/** An item shown in the chat, as it was then. Its description is the message's `content`, which the server sanitises. */
export interface ItemData {
  item: Item.CreateData;
}

declare module "./model.ts" {
  interface CardTypes {
    item: ItemData;
  }
}
