import { actionTitle, innateAction, itemAction } from "../../../data/actions.ts";
import type { InnateAttack } from "../../../data/card/action.ts";
import { isEquipped } from "../../../data/item/equipment.ts";
import { localize, signed } from "../../../foundry/i18n.ts";
import { uses } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import { situationControls, situationTags } from "../../situations/sheet-parts.ts";
import { shareControl } from "../item/share.ts";
import type { View } from "../layout.ts";
import { enrich } from "../rich-text.ts";
import { ariaFlag, control, type Row, type RowControl } from "../rows.ts";
import type { Shortcut } from "../shortcuts.ts";
import { actionFacts } from "./action-facts.ts";

/** A row is there to use its item, to look after it, or both. */
export interface Purpose {
  use: boolean;
  manage: boolean;
}

/** To add a button to item rows, add it here, and its action to `ACTOR_ACTIONS`. */
function managingControls({ name, system }: Item.Known): RowControl[] {
  const equip = {
    ...control("equipItem", "fa-shield-halved", "AH.Sheet.equipped", name),
    pressed: ariaFlag(system.equipped === true),
  };
  return [
    ...(system.equipped === undefined ? [] : [equip]),
    control("editItem", "fa-pen", "AH.Sheet.edit", name),
    control("deleteItem", "fa-trash", "AH.Sheet.delete", name),
  ];
}

function itemTags({ system }: Item.Known, manage: boolean): string[] {
  const { protection, speed, quantity } = system;
  return [
    protection !== undefined && `${localize("AH.Sheet.protection")} ${protection}`,
    uses(profile(), "speed") && speed && `${localize("AH.Sheet.Term.speed")} ${signed(speed)}`,
    !manage && quantity !== undefined && quantity !== 1 && `×${quantity}`,
  ].filter((tag) => typeof tag === "string");
}

export async function itemRow(
  actor: Actor.Known,
  item: Item.Known,
  { use, manage }: Purpose,
  view: View,
): Promise<Row> {
  const { name, system } = item;
  const id = item.id ?? "";
  const action = itemAction(actor, item);
  const facts = action && actionFacts(actor, action, name, system.range ?? undefined);
  const described = view.described.has(id);
  const describe: RowControl = {
    ...control("describeItem", "fa-scroll", "AH.Sheet.description", name),
    expanded: ariaFlag(described),
    reading: true,
  };
  const usable = use && action !== null;
  return {
    ...facts,
    key: id,
    itemId: id,
    draggable: true,
    name,
    img: item.img ?? "",
    main: usable ? { action: "useItem" } : describe,
    tags: [...(facts?.tags ?? []), ...itemTags(item, manage), ...situationTags(item)],
    controls: [
      ...(described ? [shareControl(item)] : []),
      ...(usable ? [describe] : []),
      ...(manage && view.editable ? [...situationControls(item), ...managingControls(item)] : []),
    ],
    quantity:
      manage && system.quantity !== undefined
        ? { value: system.quantity, label: `${localize("AH.Input.amount")}: ${name}` }
        : undefined,
    dormant: system.quantity === 0 || system.carry === "dropped" || (item.type === "armor" && !isEquipped(item)),
    description: described ? (await enrich(system.description, item)) || localize("AH.Sheet.noDescription") : undefined,
  };
}

export function innateRows(actor: Actor.Known, attack: InnateAttack): Row[] {
  const action = innateAction(actor, attack);
  if (!action) return [];
  const name = actionTitle(action);
  const shortcut: Shortcut = { actor: actor.uuid, attack };
  const shown = { key: attack, innate: attack, name, img: action.img, shortcut: JSON.stringify(shortcut) };
  return [{ ...shown, ...actionFacts(actor, action, name), main: { action: "useInnate" }, controls: [] }];
}
