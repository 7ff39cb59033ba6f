// Whatever a drag does on an actor's sheet, a key does too.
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

export async function onActorKey(actor: Actor.Known, event: KeyboardEvent): Promise<void> {
  // A detached window has element classes of its own, so `instanceof` cannot tell.
  const target = event.target as HTMLElement;
  if (!event.altKey) return onPickerKey(event, target);
  const step = STEPS[event.key];
  const row = step && target.closest<HTMLElement>("[data-item-id]");
  const isPinning = event.code === "KeyH" && !event.repeat && shortcutAt(actor, target) !== undefined;
  if (!row && !isPinning) return;
  event.preventDefault();
  // Foundry would pan the map.
  event.stopPropagation();
  await (row ? moveRow(actor, row, step) : sendToHotbar(actor, target));
}
