// A search of the compendia on the sheet itself, which does by click or by key what a drag from them does.
import { itemAction } from "../../../data/actions.ts";
import { localize } from "../../../foundry/i18n.ts";
import { costInCents } from "../../../rules/index.ts";
import { takeItem } from "../../rewards/take-item.ts";
import { optionViews } from "../fields.ts";
import type { SheetAction, SheetPart, View } from "../layout.ts";
import { actionFacts } from "./action-facts.ts";
import { catalogueFor, loadCompendiumItems } from "./catalogue.ts";
import { ITEM_TYPES } from "./item-lists.ts";
import { itemTags } from "./item-rows.ts";

const MOST_RESULTS = 80;
/** Another compendium's description may run to pages. */
const LONGEST_SUMMARY = 160;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface Search {
  query: string;
  /** Blank for every type. */
  type: string;
  /** The compendia are fetched when results are first wanted, and the sheet does not wait for them. */
  loading?: Promise<unknown>;
  loaded?: unknown[];
}

const searches = new WeakMap<View, Search>();

function searchOf(view: View): Search {
  const search = searches.get(view) ?? { query: "", type: "" };
  searches.set(view, search);
  return search;
}

export function forgetSearch(view: View): void {
  searches.delete(view);
}

const plain = (text: string): string => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

const summaries = new WeakMap<object, string>();

/** The description as text, less what it keeps from all but its owner. */
function summaryOf({ system }: Item.Known): string {
  if (!summaries.has(system)) {
    const { body } = new DOMParser().parseFromString(system.description, "text/html");
    for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
    summaries.set(system, [...body.childNodes].map(({ textContent }) => textContent).join(" "));
  }
  return summaries.get(system) ?? "";
}

/** A match in the name comes before one in the description, and the name that begins so before both. */
function found(items: readonly Item.Known[], { query, type }: Search): Item.Known[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const holds = (text: string): boolean => words.every((word) => plain(text).includes(word));
  const rank = ({ name }: Item.Known): number => (plain(name).startsWith(words.join(" ")) ? 0 : holds(name) ? 1 : 2);
  const shelf = (item: Item.Known): number => ITEM_TYPES.indexOf(item.type);
  return items
    .filter((item) => (!type || item.type === type) && holds(`${item.name} ${summaryOf(item)}`))
    .toSorted((a, b) => rank(a) - rank(b) || shelf(a) - shelf(b) || a.name.localeCompare(b.name, game.i18n.lang));
}

const holdsOne = (actor: Actor.Known, item: Item.Known): boolean =>
  actor.items.some(({ name, type }) => name === item.name && type === item.type);

function resultOf(actor: Actor.Known, item: Item.Known): object {
  const { uuid, name, img, type } = item;
  const action = itemAction(actor, item);
  const { tags = [], amount, amountLabel } = action ? actionFacts(actor, action, name) : {};
  const { price } = item.system;
  const summary = summaryOf(item);
  const held = holdsOne(actor, item);
  return {
    uuid,
    name,
    img,
    amount,
    amountLabel,
    held,
    known: held && type === "ability",
    tags: [
      localize(`TYPES.Item.${type}`),
      ...tags,
      ...itemTags(item, false),
      ...(price > 0 ? [localize("AH.Character.price", { price: { cents: costInCents(price, 1) } })] : []),
    ],
    summary: summary.length > LONGEST_SUMMARY ? `${summary.slice(0, LONGEST_SUMMARY)}…` : summary,
  };
}

/** With `browses` it lists everything from the start, for someone who does not know what there is. */
export function pickerPart(browses: boolean): SheetPart<Actor.Known> {
  return {
    template: "sheets/actor/picker",
    context(actor, view) {
      const search = searchOf(view);
      const listing = browses || search.query.trim() !== "" || search.type !== "";
      if (listing) search.loading ??= load(search, view);
      const items = listing && search.loaded ? found(catalogueFor(actor, search.loaded), search) : [];
      const count = { count: items.length, shown: MOST_RESULTS };
      const status = items.length === 0 ? "none" : items.length > MOST_RESULTS ? "many" : "some";
      return {
        query: search.query,
        types: optionViews(ITEM_TYPES, (type) => `AH.Sheet.List.${type}`, search.type),
        results: items.slice(0, MOST_RESULTS).map((item) => resultOf(actor, item)),
        status: listing ? localize(`AH.Character.Found.${search.loaded ? status : "loading"}`, count) : "",
      };
    },
  };
}

async function load(search: Search, view: View): Promise<void> {
  search.loaded = await loadCompendiumItems();
  await view.redraw();
}

export const PICKER_ACTIONS: Record<string, SheetAction<Actor.Known>> = {
  async pickItem(actor, { dataset, ownerDocument }, _event, view) {
    const item = catalogueFor(actor, searchOf(view).loaded ?? []).find(({ uuid }) => uuid === dataset["key"]);
    if (!item || (item.type === "ability" && holdsOne(actor, item))) return;
    const focused = ownerDocument.querySelector<HTMLElement>(".ah-picker :focus");
    await takeItem(actor, item);
    // The question of whether to buy it may have taken the keyboard away.
    if (ownerDocument.activeElement === ownerDocument.body) focused?.focus();
  },
};

export async function onPickerInput({ target }: Event, view: View): Promise<void> {
  const { dataset, value = "" }: Partial<HTMLInputElement> = target ?? {};
  const key = dataset?.["search"];
  if (key !== "query" && key !== "type") return;
  searchOf(view)[key] = value;
  const results = (await view.redraw(["picker", "itemPicker"])).querySelector(".ah-results");
  results?.scrollTo({ top: 0 });
  results?.scrollIntoView({ block: "nearest" });
}

/** The arrows run from the search through its results. Enter in the search takes the first, and is ready for another. */
export function onPickerKey(event: KeyboardEvent, target: HTMLElement): void {
  const picker = target.closest(".ah-picker");
  const field = picker?.querySelector("input");
  const stops = [...(picker?.querySelectorAll<HTMLElement>("input, [data-action=pickItem]") ?? [])];
  const step = STEPS[event.key];
  if (step && stops.includes(target)) stops[stops.indexOf(target) + step]?.focus();
  else if (event.key === "Enter" && target === field) {
    // Results that lag behind the typing are not what was asked for.
    if (!event.repeat && field.value.trim() !== "" && field.value === field.defaultValue) stops[1]?.click();
    field.select();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}
