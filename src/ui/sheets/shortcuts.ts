// Hotbar macros. One holds UUIDs and fixed names. A skill has only its name, which goes in as a JSON string.
import { itemAction } from "../../data/actions.ts";
import type { InnateAttack } from "../../data/card/action.ts";
import { findItem } from "../../foundry/lookup.ts";
import type { Attribute } from "../../rules/index.ts";
import type { Click } from "../rolls.ts";
import { addShortcut, runShortcut } from "./hotbar.ts";

export type Shortcut =
  | { item: string }
  | { actor: string; attribute: Attribute }
  | { actor: string; attack: InnateAttack }
  | { actor: string; skill: string };

const DRAG_TYPE = "acao-heroica.shortcut";

/** For an element with `data-shortcut`. Items drag as Foundry's own documents. */
export function startShortcutDrag({ target, dataTransfer }: DragEvent): void {
  const { dataset }: Partial<HTMLElement> = target ?? {};
  const shortcut = dataset?.["shortcut"];
  if (shortcut)
    dataTransfer?.setData("text/plain", JSON.stringify({ type: DRAG_TYPE, shortcut: JSON.parse(shortcut) }));
}

/** Only what an actor holds, and can use, has one. */
export function itemShortcut(uuid: string): Shortcut | undefined {
  const item = findItem(uuid);
  return item?.actor && itemAction(item.actor, item) ? { item: uuid } : undefined;
}

function droppedShortcut({
  type,
  uuid = "",
  shortcut,
}: {
  type?: string;
  uuid?: string;
  shortcut?: Shortcut;
}): Shortcut | undefined {
  if (type === DRAG_TYPE) return shortcut;
  return type === "Item" ? itemShortcut(uuid) : undefined;
}

export function registerShortcuts(): void {
  const run = async (shortcut: Shortcut, click?: Click): Promise<void> =>
    runShortcut(shortcut, { shiftKey: click?.shiftKey === true });
  Object.assign(game.system, { runShortcut: run });
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = droppedShortcut({ ...data } as object);
    if (shortcut) void addShortcut(shortcut, slot);
    return !shortcut;
  });
}
