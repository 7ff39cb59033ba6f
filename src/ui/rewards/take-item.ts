// R3: an item that is taken from a compendium or the sidebar, by a drop or from a picker.
import { centsHeldBy } from "../../commands/rewards/amounts.ts";
import { buy } from "../../commands/rewards/money.ts";
import { quantityOf } from "../../data/stacks.ts";
import { replyOf, resultOf } from "../../engine/refusal.ts";
import { formatMoney, localize, notify } from "../../foundry/i18n.ts";
import { isOurActor, isOurItem } from "../../foundry/lookup.ts";
import { costInCents, LIMITS } from "../../rules/index.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";
import * as input from "../../engine/input.ts";
import * as v from "valibot";

const QUANTITY = v.object({ quantity: input.integer(1, LIMITS.amount) });

/** Never with `keepId`, which would keep it from joining its stack. */
async function copyTo(actor: Actor, item: Item.Implementation, system: object = {}): Promise<boolean> {
  const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
  return (await actor.createEmbeddedDocuments("Item", [foundry.utils.mergeObject(data, { system })])).length > 0;
}

/** An ability has no such field. */
const typedQuantity = (values: FormData): string => (values.has("quantity") ? (typed(values, "quantity") ?? "") : "1");

function showCost(actor: Actor.Known, { system }: Item.Known, values: FormData, form: HTMLFormElement): void {
  const parsed = v.safeParse(QUANTITY, { quantity: typedQuantity(values) });
  const [cents, held] = [costInCents(system.price, parsed.success ? parsed.output.quantity : 1), centsHeldBy(actor)];
  const amounts = { cost: { cents }, held: { cents: held }, difference: { cents: Math.abs(held - cents) } };
  const output = form.querySelector("output");
  if (!output) return;
  output.textContent = localize(`AH.Reward.${held < cents ? "cannotAfford" : "canAfford"}`, amounts);
  output.dataset["outcome"] = held < cents ? "failure" : "";
}

async function justAdd(actor: Actor.Known, item: Item.Known, quantity: string): Promise<{ ok: boolean }> {
  const result = resultOf(
    await replyOf(async () => {
      await copyTo(actor, item, item.type === "ability" ? {} : input.parse(QUANTITY, { quantity }));
      return { ok: true };
    }),
  );
  if (!result.ok) notify("warn", result.reason);
  return result;
}

async function offerToBuy(actor: Actor.Known, item: Item.Known): Promise<boolean> {
  let taken = false;
  return new Promise((resolve) => {
    openForm({
      title: `${faceName(actor)}: ${item.name}`,
      template: "rewards/buy",
      context: {
        price: formatMoney(costInCents(item.system.price, 1)),
        quantity: item.type !== "ability" && Math.max(1, quantityOf(item)),
      },
      buttons: [
        { action: "buy", label: "AH.Reward.buy", icon: "fa-coins" },
        { action: "add", label: "AH.Reward.justAdd", icon: "fa-plus" },
      ],
      preview: (values, form) => showCost(actor, item, values, form),
      async submit(values, action) {
        const quantity = typedQuantity(values);
        const result = await (action === "buy"
          ? run(buy, { actor: actor.uuid, item: item.uuid, quantity })
          : justAdd(actor, item, quantity));
        taken = result.ok;
        return result;
      },
      closed: () => resolve(taken),
    });
  });
}

/** Copies the item to the actor, or first asks a player whether to buy it. Gives whether the actor got it. */
export async function takeItem(actor: Actor, item: Item.Implementation): Promise<boolean> {
  // Commands reach only the world's actors.
  const mayBuy = !game.user.isGM && !actor.pack;
  return mayBuy && isOurActor(actor) && isOurItem(item) && item.system.price > 0
    ? offerToBuy(actor, item)
    : copyTo(actor, item);
}
