// A1. A range that nobody chose follows what the item is: 1 m for a blow, and blank for anything else.
import { fieldsOf } from "../fields/description.ts";
import { REACH, usualRangeOf } from "../fields/usable.ts";
import { localize, notify } from "../foundry/i18n.ts";

const { expandObject, getProperty, deepClone, setProperty } = foundry.utils;

/** Of a new item's data, as it was given. The schema's default cannot depend on the other fields. */
export function needsBlankRange(given: object): boolean {
  if (given instanceof Item) return false;
  const data = expandObject(given);
  const [range, use, kind] = ["range", "use", "kind"].map((key) => getProperty(data, `system.${key}`));
  return range === undefined && usualRangeOf(use, kind) === null;
}

export function withUsualRange<Data extends object>(given: Data): Data {
  if (!needsBlankRange(given)) return given;
  const data = expandObject(deepClone(given));
  setProperty(data, "system.range", null);
  // Expanding dotted keys loses the type.
  return data as Data;
}

/** The same for the items that a new actor comes with. */
export function withUsualRanges<Data extends object>(actor: Data): Data {
  const items: unknown = getProperty(actor, "items");
  return Array.isArray(items) ? { ...actor, items: items.map(withUsualRange) } : actor;
}

/** Adds the new range to an update that changes the item's use or kind. */
export function followUsualRange({ system }: Item.Known, changes: object): void {
  const after = (key: "use" | "kind"): unknown => getProperty(changes, `system.${key}`) ?? system[key];
  const [was, willBe] = [usualRangeOf(system.use, system.kind), usualRangeOf(after("use"), after("kind"))];
  const [range, format] = ["range", "format"].map((key) => getProperty(changes, `system.${key}`));
  // An old item's first update stores its range as it stands, along with its new format.
  const isUnchosen = system.range === was && (range === undefined || (range === was && format !== undefined));
  if (isUnchosen && was !== willBe) setProperty(changes, "system.range", willBe);
}

/** Says why if not. It reads the data as it was given, since the fields would clamp it in silence. */
export function hasPossibleReach(given: object): boolean {
  const data = expandObject(given);
  for (const [path, field] of fieldsOf(REACH, "system.")) {
    const value: unknown = getProperty(data, path);
    if (field.kind !== "number" || typeof value !== "number" || value >= field.min) continue;
    notify("warn", localize("AH.Refusal.tooSmall", { field: { key: field.label ?? "" }, limit: field.min, value }));
    return false;
  }
  return true;
}
