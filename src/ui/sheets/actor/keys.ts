// Whatever a drag does on an actor's sheet, a key does too.
import { isOurItem } from "../../../foundry/lookup.ts";
import { openCopyDialog, openGiveDialog } from "../../situations/give-dialog.ts";
import { addShortcut } from "../hotbar.ts";
import { itemShortcut, type Shortcut } from "../shortcuts.ts";
import { onPickerKey } from "./picker.ts";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

function shortcutAt(actor: Actor.Known, target: HTMLElement): Shortcut | undefined {
  const { shortcut, itemId } = target.closest<HTMLElement>("[data-shortcut], [data-item-id]")?.dataset ?? {};
  return shortcut ? JSON.parse(shortcut) : itemShortcut(`${actor.uuid}.Item.${itemId}`);
}

export async function sendToHotbar(actor: Actor.Known, target: HTMLElement): Promise<void> {
  const shortcut = shortcutAt(actor, target);
  if (shortcut) await addShortcut(shortcut);
}

async function moveRow(actor: Actor.Known, row: HTMLElement, step: number): Promise<void> {
  const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [])];
  const from = rows.indexOf(row);
  if (!rows[from + step]) return;
  const sorted = rows.toSpliced(from, 1).toSpliced(from + step, 0, row);
  const changes = sorted.map(({ dataset }, index) => ({
    _id: dataset["itemId"],
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  await actor.updateEmbeddedDocuments("Item", changes);
}

/** What Alt and this key do to the row or the button that has the keyboard, if anything. */
function altAction(
  actor: Actor.Known,
  { key, code, repeat }: KeyboardEvent,
  target: HTMLElement,
): (() => unknown) | null {
  const row = target.closest<HTMLElement>("[data-item-id], [data-effect-id].draggable");
  const item: unknown = actor.items.get(row?.dataset["itemId"] ?? "");
  const effect = actor.effects.get(row?.dataset["effectId"] ?? "");
  const step = STEPS[key];
  if (step && row && item) return async () => moveRow(actor, row, step);
  if (repeat) return null;
  if (code === "KeyH" && shortcutAt(actor, target)) return async () => sendToHotbar(actor, target);
  // Commands reach only the world's actors.
  if (code !== "KeyG" || actor.pack) return null;
  if (effect) return () => openCopyDialog(effect, actor);
  return isOurItem(item) ? () => openGiveDialog(item) : null;
}

export async function onActorKey(actor: Actor.Known, event: KeyboardEvent): Promise<void> {
  // A detached window has element classes of its own, so `instanceof` cannot tell.
  const target = event.target as HTMLElement;
  if (!event.altKey) return onPickerKey(event, target);
  const action = altAction(actor, event, target);
  if (!action) return;
  event.preventDefault();
  // Foundry would pan the map.
  event.stopPropagation();
  await action();
}
