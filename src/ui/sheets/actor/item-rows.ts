import { actionTitle, innateAction, itemAction } from "../../../data/actions.ts";
import type { InnateAttack } from "../../../data/card/action.ts";
import { usesOf } from "../../../data/item/ability.ts";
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

const EQUIP_ICONS: Record<string, string> = { weapon: "fa-hand-fist", armor: "fa-shield-halved", gear: "fa-shirt" };

/** The few buttons with a column of their own. The others go among a row's `commands`. */
function columnControls({ name, type, system }: Item.Known): RowControl[] {
  const icon = EQUIP_ICONS[type];
  const pressed = ariaFlag(system.equipped === true);
  return [
    ...(icon ? [{ ...control("equipItem", icon, "AH.Sheet.equipped", name), pressed }] : []),
    control("editItem", "fa-pen", "AH.Sheet.edit", name),
  ];
}

const toHotbar = (name: string): RowControl => control("toHotbar", "fa-thumbtack", "AH.Character.toHotbar", name);

/** To add a button to item rows, add it here, and its action to `ACTOR_ACTIONS`. */
function commandsOf(item: Item.Known, hasShortcut: boolean, { manage }: Purpose): RowControl[] {
  const { name } = item;
  return [
    ...situationControls(item),
    ...(hasShortcut ? [toHotbar(name)] : []),
    ...(manage ? [] : [control("editItem", "fa-pen", "AH.Sheet.edit", name)]),
    control("deleteItem", "fa-trash", "AH.Sheet.delete", name),
  ];
}

function opener(name: string, isOpen: boolean): RowControl {
  const icon = isOpen ? "fa-chevron-up" : "fa-chevron-down";
  return { ...control("openRow", icon, "AH.Sheet.Tab.details", name), expanded: ariaFlag(isOpen), reading: true };
}

export function itemTags(item: Item.Known, manage: boolean): string[] {
  const { protection, speed, quantity, use, reaction } = item.system;
  const left = use === "passive" ? null : usesOf(item);
  return [
    use === "passive" && localize("AH.Sheet.Use.passive"),
    use !== "passive" && Boolean(reaction) && localize("AH.Ability.Reaction.label"),
    left && localize(`AH.Character.Uses.${item.system.uses?.per}`, { ...left }),
    protection !== undefined && `${localize("AH.Sheet.protection")} ${protection}`,
    uses(profile(), "speed") && speed && `${localize("AH.Sheet.Term.speed")} ${signed(speed)}`,
    !manage && quantity !== undefined && quantity !== 1 && `×${quantity}`,
  ].filter((tag) => typeof tag === "string");
}

export async function itemRow(actor: Actor.Known, item: Item.Known, purpose: Purpose, view: View): Promise<Row> {
  const { use, manage } = purpose;
  const { name, system } = item;
  const id = item.id ?? "";
  const action = itemAction(actor, item);
  const facts = action && actionFacts(actor, action, name);
  const described = view.described.has(id);
  const open = opener(name, described);
  const usable = use && action !== null;
  const hasShortcut = action !== null && !actor.pack;
  return {
    ...facts,
    key: id,
    itemId: id,
    draggable: true,
    name,
    img: item.img ?? "",
    main: usable ? { action: "useItem" } : open,
    tags: [...(facts?.tags ?? []), ...itemTags(item, manage), ...situationTags(item)],
    controls: [...(manage && view.editable ? columnControls(item) : []), open],
    commands: described ? [shareControl(item), ...(view.editable ? commandsOf(item, hasShortcut, purpose) : [])] : [],
    quantity:
      manage && system.quantity !== undefined
        ? { value: system.quantity, label: `${localize("AH.Input.amount")}: ${name}` }
        : undefined,
    dormant:
      system.quantity === 0 ||
      usesOf(item)?.value === 0 ||
      system.carry === "dropped" ||
      (item.type === "armor" && !isEquipped(item)),
    description: described ? (await enrich(system.description, item)) || localize("AH.Sheet.noDescription") : undefined,
  };
}

export function innateRows(actor: Actor.Known, attack: InnateAttack, view: View): Row[] {
  const action = innateAction(actor, attack);
  if (!action) return [];
  const name = actionTitle(action);
  const shortcut: Shortcut = { actor: actor.uuid, attack };
  const shown = { key: attack, innate: attack, name, img: action.img, shortcut: JSON.stringify(shortcut) };
  const isOpen = view.described.has(attack);
  const buttons = view.editable &&
    !actor.pack && { controls: [opener(name, isOpen)], commands: isOpen ? [toHotbar(name)] : [] };
  return [{ ...shown, ...actionFacts(actor, action, name), main: { action: "useInnate" }, controls: [], ...buttons }];
}
