// Tells the Item Piles module, if it is on, where our quantities, prices and money are.
import { isOneOf } from "../rules/index.ts";
import { localize } from "./i18n.ts";
import { iconPath } from "./system.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

interface ItemPiles {
  API: { addSystemIntegration: (settings: object) => void };
}

/** A heap of loot, a chest or a vault, which the module stores as an actor. Its merchants are people. */
export function isItemPile(actor: Actor): boolean {
  // The module keeps an unlinked pile's data on its token.
  const read = (key: string): unknown =>
    foundry.utils.getProperty(actor.token ?? actor, `flags.item-piles.data.${key}`);
  return read("enabled") === true && isOneOf(["pile", "container", "vault"], read("type") ?? "pile");
}

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", () => {
    const { API }: ItemPiles = Reflect.get(game, "itempiles");
    API.addSystemIntegration({
      // Item Piles replaces a world's copy of these settings only when this grows.
      VERSION: "1.1.0",
      ACTOR_CLASS_TYPE: "monster",
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: "system.price",
      ITEM_FILTERS: [{ path: "type", filters: "ability" }],
      ITEM_SIMILARITIES: ["name", "type"],
      // Loot arrives in the bag, or armour would protect whoever picked it up.
      ITEM_TRANSFORMER: (item: { system?: object }): object => ({
        ...item,
        system: { ...item.system, equipped: false, carry: "bag" },
      }),
      CURRENCIES: [
        {
          type: "attribute",
          name: localize("AH.ItemPiles.money"),
          img: iconPath("items/pouch"),
          abbreviation: "{#}$",
          data: { path: "system.details.money" },
          primary: true,
          exchangeRate: 1,
        },
      ],
    });
  });
}
