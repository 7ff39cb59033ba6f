import { fromCents, MOST_DECIMALS, unambiguous } from "../rules/index.ts";

/** A word in a message that each reader gets in their own language. */
export interface Term {
  key: string;
}

/** An amount in a message, which each reader gets with their own decimal mark. */
export interface Money {
  cents: number;
}

export type MessageData = Record<string, string | number | Term | Money>;

/** With both decimals, or none. */
export function formatMoney(cents: number): string {
  const minimumFractionDigits = cents % 100 === 0 ? 0 : 2;
  return fromCents(cents).toLocaleString(game.i18n.lang, { useGrouping: false, minimumFractionDigits });
}

export function formatNumber(value: number): string {
  return Number.isInteger(value) ? String(value) : value.toLocaleString(game.i18n.lang, { useGrouping: false });
}

/** For a field: read back, it gives the same number. */
export function editableNumber(value: number): string {
  if (Number.isInteger(value)) return String(value);
  return unambiguous(
    value.toLocaleString(game.i18n.lang, { useGrouping: false, maximumFractionDigits: MOST_DECIMALS }),
  );
}

/** For a field where `-2` takes 2 off: the true minus sign tells a negative value from such an entry. */
export function editableCount(value: number): string {
  return `${value < 0 ? "−" : ""}${editableNumber(Math.abs(value))}`;
}

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${formatNumber(Math.abs(value))}`;
}

/** Never "0%" for what can happen, nor "100%" for what can fail. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return "<1%";
  return whole === 100 && chance < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

const LONGEST_LINE = 200;

/** Cuts the middle out of a text that is far too long. */
export function shortened(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, 50)}…${text.slice(-30)}` : text;
}

/** Plain text: escape it before it goes into markup. */
export function localize(key: string, data?: MessageData): string {
  if (!data) return game.i18n.localize(key);
  const words = Object.entries(data).map(([name, value]): [string, string] => {
    if (typeof value === "object")
      return [name, "cents" in value ? formatMoney(value.cents) : game.i18n.localize(value.key)];
    return [name, typeof value === "number" ? formatNumber(value) : value];
  });
  return game.i18n.format(key, Object.fromEntries(words));
}

/** Foundry's notifications are HTML, and ours hold users' names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
