// The tracker's typed fields, and dragging its rows.
import { reorder } from "../../commands/encounter/initiative.ts";
import { move } from "../../commands/encounter/spending.ts";
import { editPool } from "../../commands/pool.ts";
import { groupOf, type Slot } from "../../data/slot.ts";
import { LIMITS } from "../../rules/index.ts";
import { pressSubmit } from "../press.ts";
import { run } from "../run.ts";
import type { Entry } from "../sheets/layout.ts";
import { readNumber, SaveQueue } from "../sheets/save.ts";

export type SlotAt = (target: EventTarget | null) => Slot | null;

const SAVED_FIELDS = ":is(.ah-row-initiative, .ah-row-hp) input";

/** Pop-outs may live in another document, where `instanceof` fails. */
function closest<Found extends HTMLElement>({ target }: Event, selector: string): Found | null {
  return (target as Element).closest<Found>(selector);
}

async function saveInitiative(slot: Slot, entry: Entry): Promise<unknown> {
  const { combat, combatant } = slot;
  const limits = { min: -LIMITS.modifier, max: LIMITS.modifier };
  const initiative = entry.value.trim() === "" ? null : readNumber(entry, limits, combatant.initiative ?? 0);
  const place = { initiative, system: { ties: [], tiedAt: initiative } };
  const updates = groupOf(slot).map((each) => ({ _id: each.combatant.id, ...place }));
  return (await combat.updateEmbeddedDocuments("Combatant", updates))?.length;
}

async function saveHP({ combatant }: Slot, { value }: Entry): Promise<unknown> {
  return run(editPool, { actor: combatant.actor?.uuid ?? "", pool: "hp", entry: value });
}

async function typeMeters({ combatant }: Slot, field: HTMLInputElement): Promise<void> {
  const meters = field.value;
  // Emptied first, or a redraw would keep it as something still being typed.
  field.value = "";
  const { ok } = await run(move, { combatant: combatant.uuid, meters: meters.trim() || undefined });
  if (!ok) field.value = meters;
}

function listenToDrags(element: HTMLElement, slotAt: SlotAt): void {
  let dragged: Slot | null = null;
  const sideOf = (event: DragEvent, row: HTMLElement): "before" | "after" => {
    const { top, height } = row.getBoundingClientRect();
    return event.clientY < top + height / 2 ? "before" : "after";
  };
  const clearMark = (): void => element.querySelector("[data-drop]")?.removeAttribute("data-drop");
  element.addEventListener("dragstart", (event) => {
    dragged = slotAt(event.target);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.combatant.toDragData()));
  });
  element.addEventListener("dragover", (event) => {
    const row = closest(event, ".ah-row");
    if (!dragged || !row) return;
    event.preventDefault();
    clearMark();
    row.dataset["drop"] = sideOf(event, row);
  });
  element.addEventListener("drop", (event) => {
    const [row, anchor] = [closest(event, ".ah-row"), slotAt(event.target)?.combatant];
    if (!dragged || !row || !anchor || groupOf(dragged).some(({ combatant }) => combatant === anchor)) return;
    event.preventDefault();
    void run(reorder, { combatant: dragged.combatant.uuid, anchor: anchor.uuid, side: sideOf(event, row) });
  });
  element.addEventListener("dragend", () => {
    dragged = null;
    clearMark();
  });
}

export function listenToFields(element: HTMLElement, slotAt: SlotAt, redraw: () => Promise<unknown>): void {
  const saves = new SaveQueue();
  element.addEventListener("change", (event) => {
    const [field, slot] = [closest<HTMLInputElement>(event, SAVED_FIELDS), slotAt(event.target)];
    const save = closest(event, ".ah-row-hp") ? saveHP : saveInitiative;
    if (field && slot) saves.add(field, async (entry) => save(slot, entry), redraw);
  });
  // So that a click and "-5" is a change of 5, and not "12-5".
  element.addEventListener("focusin", (event) => closest<HTMLInputElement>(event, SAVED_FIELDS)?.select());
  element.addEventListener("submit", (event) => {
    const [field, slot] = [closest(event, ".ah-walk")?.querySelector("input"), slotAt(event.target)];
    if (!field || !slot) return;
    event.preventDefault();
    void pressSubmit(field.form ?? field, async () => typeMeters(slot, field));
  });
  // Core takes a click in a row for the row's own: it may cancel it, and a double one opens the sheet.
  const keepFromRow = (type: string, controls: string): void =>
    element.addEventListener(type, (event) => closest(event, controls) && event.stopPropagation(), { capture: true });
  keepFromRow("click", ".ah-row :is(button, input):not([data-action])");
  keepFromRow("dblclick", ".ah-row :is(button, input)");
  if (game.user.isGM) listenToDrags(element, slotAt);
}

/** A redraw must not cost someone what they are typing. Gives the function that puts it back. */
export function keepTyping(before: HTMLElement): (after: HTMLElement) => void {
  const fields = [...before.querySelectorAll<HTMLInputElement>("input:focus, .ah-walk input")];
  const kept = fields.filter(({ value, defaultValue }) => value !== defaultValue);
  return (after) => {
    for (const { name, value, defaultValue } of kept) {
      const field = after.querySelector<HTMLInputElement>(`input[name="${name}"]`);
      if (field?.defaultValue === defaultValue) field.value = value;
    }
  };
}
