// Each field saves itself alone. What is wrong is named, and the stored value stays.
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import { refuse, replyOf, resultOf } from "../../engine/refusal.ts";
import { notify } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { countAfter, parseEntry } from "../../rules/index.ts";
import type { Control, Entry } from "./layout.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** What we read of Foundry's fields. */
interface SchemaNode {
  fields?: Record<string, SchemaNode>;
  element?: SchemaNode;
  min?: number | undefined;
  max?: number | undefined;
  integer?: boolean;
  nullable?: boolean;
}

const { BooleanField, NumberField } = foundry.data.fields;
const { getProperty, setProperty, deepClone, expandObject } = foundry.utils;

const saving = new WeakMap<Element, Entry>();
const outOfDate = new WeakSet<Element>();

/** A redraw leaves a control alone while it saves, or it would flash back to its old value. */
export function sitsOutRedraw(element: Element): boolean {
  if (saving.has(element)) outOfDate.add(element);
  return saving.has(element);
}

export function controlOf({ target }: Event): Control | null {
  // A detached window has element classes of its own, so `instanceof` cannot tell.
  const control = target as Control | null;
  return control?.matches("[name]") && !control.parentElement?.closest("prose-mirror") ? control : null;
}

const adds = ({ dataset }: Control): boolean => dataset["adds"] !== undefined;

/** In a field marked `data-adds`, a signed entry is added to `current`. */
export function readNumber(
  { label, value, target }: Entry,
  limits: Omit<SchemaNode, "fields" | "element">,
  current = 0,
): number {
  const { min = -Infinity, max = Infinity, integer } = limits;
  const schema = v.object({ [label]: (integer ? input.integer : input.number)(min, max) });
  const counted = adds(target) ? countAfter(value, current) : null;
  return Number(input.parse(schema, { [label]: counted ?? value })[label]);
}

/** A blank override stands for its stat's automatic value. */
function numberAt(document: AnyDocument, path: string): number {
  const stored: unknown = getProperty(document._source, path);
  return Number(stored ?? getProperty(document, path.replace(/override$/, "automatic")));
}

function schemaAt(document: AnyDocument, path: string): SchemaNode | undefined {
  const [first, ...keys] = path.split(".");
  if (first !== "system") return undefined;
  const root = getProperty(document, "system.schema") as SchemaNode | undefined;
  return keys.reduce((node, key) => node?.element ?? node?.fields?.[key], root);
}

/** A list of names, after one of its boxes was ticked or cleared. */
export function toggled(names: Iterable<string>, { value, checked }: Entry): string[] {
  return [...[...names].filter((name) => name !== value), ...(checked ? [value] : [])];
}

function valueOf(document: AnyDocument, entry: Entry): unknown {
  const field = schemaAt(document, entry.name);
  const stored: unknown = getProperty(document._source, entry.name);
  if (Array.isArray(stored)) return toggled(stored, entry);
  if (field instanceof BooleanField) return entry.checked;
  const blank = entry.value.trim() === "";
  if (field instanceof NumberField)
    return blank && field.nullable ? null : readNumber(entry, field, numberAt(document, entry.name));
  if (blank && entry.target.required) refuse("AH.Refusal.missing", { field: entry.label });
  return entry.value;
}

/** Gives nothing if nothing changed. */
export async function write(document: AnyDocument, path: string, value: unknown): Promise<unknown> {
  const [, listPath, inList] = /^(.+?)\.(\d+\..+)$/.exec(path) ?? [];
  // The path is known only when a user edits the field.
  if (!listPath || !inList) return document.update(expandObject({ [path]: value }) as never, {} as never);
  // Foundry replaces a list whole.
  const list = deepClone(getProperty(document._source, listPath)) as object;
  setProperty(list, inList, value);
  return write(document, listPath, list);
}

export async function saveField(document: AnyDocument, entry: Entry): Promise<unknown> {
  return write(document, entry.name, valueOf(document, entry));
}

/** A module's field has no schema of ours to say what it holds, so it is read as Foundry would read it. */
export function saverFor({ name, form }: Control): (document: AnyDocument, entry: Entry) => Promise<unknown> {
  const isModules = name.startsWith("flags.") && !name.startsWith(`flags.${SYSTEM_ID}.`);
  if (!isModules || !form) return saveField;
  const value = new foundry.applications.ux.FormDataExtended(form).object[name];
  return async (document) => write(document, name, value);
}

/** Saves run one after another, so each reads what the last one wrote. */
export class SaveQueue {
  finished: Promise<unknown> = Promise.resolve();

  add(target: Control, save: (entry: Entry) => Promise<unknown>, redraw: () => Promise<unknown>): void {
    const { name, value, ariaLabel } = target;
    const entry = { name, value, label: ariaLabel ?? name, checked: target.matches(":checked"), target };
    if ("defaultValue" in target && target.type === "text") readyForNextEntry(target, entry);
    else saving.set(target, entry);
    this.finished = this.finished.then(async () => {
      let written: unknown;
      const result = resultOf(
        await replyOf(async () => {
          written = await save(entry);
          return { ok: true };
        }),
      );
      if (saving.get(target) === entry) saving.delete(target);
      if (!result.ok) notify("warn", result.reason);
      // With no write, nothing else would bring the stored value back.
      if (outOfDate.delete(target) || !written) void redraw();
    });
  }
}

function readyForNextEntry(field: HTMLInputElement, entry: Entry): void {
  // `-5` leaves the field at once, so that a second `-5` is a new entry.
  const leaves = field.dataset["save"] === "pool" || (adds(field) && parseEntry(entry.value)?.relative);
  if (leaves) field.value = field.defaultValue;
  else {
    saving.set(field, entry);
    field.defaultValue = entry.value;
  }
  if ((leaves || adds(field)) && field.matches(":focus")) field.select();
}
