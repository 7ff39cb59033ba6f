// The pieces that summaries are made of.
import { statKey } from "../../foundry/labels.ts";
import { localize, type MessageData } from "../../foundry/i18n.ts";
import { ELEMENTS, isElement, type PoolName } from "../../rules/index.ts";

export type Maybe = string | false | null | undefined;

export function phrase(key: string, data?: MessageData): string {
  return localize(`AH.Summary.${key}`, data);
}

export function present(phrases: readonly Maybe[]): string[] {
  return phrases.flatMap((each) => each || []);
}

export function spaced(...phrases: Maybe[]): string {
  return present(phrases).join(" ");
}

/** "A, B and C". */
export function listed(phrases: readonly Maybe[]): string {
  const all = present(phrases);
  const last = all.pop() ?? "";
  return all.length > 0 ? phrase("and", { first: all.join(", "), last }) : last;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A singular's key ends in `One`. */
export function counted(key: string, count: number): string {
  return phrase(count === 1 ? `${key}One` : key, { count });
}

/** One whose module has been switched off keeps its stored name. */
export function elementName(element: string): string {
  const row = isElement(element) ? ELEMENTS[element] : undefined;
  return row ? localize(row.label).toLowerCase() : element;
}

export function damagePhrase(amount: string, element = "", raw = false): string {
  const damage = element
    ? phrase("elementDamage", { amount, element: elementName(element) })
    : phrase("damage", { amount });
  return spaced(damage, raw && phrase("raw"));
}

export function poolPhrase(amount: string | number, pool: PoolName): string {
  return phrase("pool", { amount, pool: { key: statKey(pool) } });
}
