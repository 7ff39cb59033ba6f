import { isToHand, itemsInOrder } from "../../../commands/options.ts";
import { localize } from "../../../foundry/i18n.ts";
import { isOurItem } from "../../../foundry/lookup.ts";
import type { View } from "../layout.ts";
import type { Row, RowList } from "../rows.ts";
import { innateRows, itemRow, type Purpose } from "./item-rows.ts";

export const ITEM_TYPES = ["weapon", "armor", "ability", "consumable", "gear"] as const;
type ItemType = (typeof ITEM_TYPES)[number];
type Lists = Promise<{ lists: RowList[]; hint?: string }>;

function rowsOf(
  actor: Actor.Known,
  purpose: Purpose,
  view: View,
): (keep: (item: Item.Known) => boolean) => Promise<Row[]> {
  const items = itemsInOrder(actor);
  return async (keep) => Promise.all(items.filter(keep).map(async (item) => itemRow(actor, item, purpose, view)));
}

function adders(...types: ItemType[]): RowList["add"] {
  return types.map((type) => ({
    action: "createItem",
    type,
    text: localize(`TYPES.Item.${type}`),
    label: localize("AH.Sheet.add", { type: { key: `TYPES.Item.${type}` } }),
  }));
}

/** All that a character can use right now. */
export async function playLists(actor: Actor.Known, view: View): Lists {
  const rows = rowsOf(actor, { use: true, manage: false }, view);
  const toHand = async (type: ItemType): Promise<Row[]> =>
    rows((item) => item.type === type && isToHand(item) && item.system.quantity !== 0);
  const attacks = [...(await toHand("weapon")), ...innateRows(actor, "unarmed", view)];
  const lists = [
    { key: "attacks", title: "AH.Sheet.List.attacks", rows: attacks },
    { key: "ability", title: "AH.Sheet.List.ability", rows: await toHand("ability") },
    { key: "consumable", title: "AH.Sheet.List.consumable", rows: await toHand("consumable") },
  ];
  return { lists: lists.filter((list) => list.rows.length > 0) };
}

export async function inventoryLists(actor: Actor.Known, view: View): Lists {
  const rows = rowsOf(actor, { use: false, manage: true }, view);
  const lists = ITEM_TYPES.map(async (type) => ({
    key: type,
    title: `AH.Sheet.List.${type}`,
    rows: await rows((item) => item.type === type),
    managed: true,
    add: adders(type),
  }));
  return { lists: await Promise.all(lists), hint: "AH.Sheet.itemsHint" };
}

/** What a character has so far, under the picker. */
export async function chosenLists(actor: Actor.Known, view: View): Lists {
  const rows = rowsOf(actor, { use: false, manage: true }, view);
  const byType = await Promise.all(ITEM_TYPES.map(async (type) => rows((item) => item.type === type)));
  const list = { key: "chosen", title: "AH.Character.chosen", rows: byType.flat(), managed: true };
  return { lists: [list], hint: "AH.Character.chosenHint" };
}

const fights = ({ type }: Item.Known): boolean => type === "weapon" || type === "ability";

export async function monsterAttacks(actor: Actor.Known, view: View): Lists {
  const { editing } = view;
  const items = await rowsOf(actor, { use: true, manage: editing }, view)(fights);
  const rows = [...innateRows(actor, "basic", view), ...items];
  const add = editing ? adders("weapon", "ability") : [];
  return { lists: [{ key: "attacks", title: "AH.Sheet.List.attacks", rows, managed: editing, add }] };
}

export const hasBelongings = (actor: Actor.Known): boolean =>
  actor.items.some((item: unknown) => isOurItem(item) && !fights(item));

export async function monsterBelongings(actor: Actor.Known, view: View): Lists {
  const { editing } = view;
  const rows = await rowsOf(actor, { use: true, manage: editing }, view)((item) => !fights(item));
  const add = editing ? adders("armor", "consumable", "gear") : [];
  return { lists: [{ key: "items", title: "AH.Sheet.Tab.items", rows, managed: editing, add }] };
}
