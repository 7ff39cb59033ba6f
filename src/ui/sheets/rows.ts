// What `partials/row.hbs` draws: an item, an attack that needs none, or an effect. All text is in the user's language.
import { confirm } from "../../foundry/confirm.ts";
import { localize } from "../../foundry/i18n.ts";

export interface RowControl {
  action: string;
  icon: string;
  label: string;
  /** The label without the row's name, for where there is room to write it out. */
  text: string;
  pressed?: "true" | "false";
  expanded?: "true" | "false";
  /** It works for someone who may only read the sheet. */
  reading?: true;
}

export interface Row {
  key: string;
  name: string;
  img: string;
  /** What a click on its name does. */
  main: Pick<RowControl, "action" | "expanded" | "reading">;
  tags: string[];
  /** Icons, which are always on show. */
  controls: RowControl[];
  /** The rarer ones, in words, among the details of an open row. */
  commands?: RowControl[];
  itemId?: string;
  effectId?: string;
  innate?: string;
  shortcut?: string;
  draggable?: boolean;
  bonus?: string;
  amount?: string;
  amountLabel?: string;
  fault?: string;
  quantity?: { value: number; label: string };
  /** Unequipped, used up or switched off. */
  dormant?: boolean;
  description?: string;
}

export interface RowList {
  key: string;
  /** A language key. */
  title: string;
  rows: Row[];
  /** Its rows have columns for a quantity, equipping and editing. */
  managed?: boolean;
  add?: { action: string; type?: string; label: string; text: string }[];
}

export function ariaFlag(on: boolean): "true" | "false" {
  return on ? "true" : "false";
}

export function control(action: string, icon: string, labelKey: string, name: string): RowControl {
  const text = localize(labelKey);
  return { action, icon, text, label: `${text}: ${name}` };
}

/** The keyboard comes back to `button`, which passes it on when its row goes. */
export async function confirmDeletion(name: string, button?: HTMLElement): Promise<boolean> {
  const hadKeyboard = button?.matches(":focus-visible");
  const confirmed = await confirm("AH.Sheet.delete", localize("AH.Sheet.confirmDelete", { name }));
  if (hadKeyboard) button?.focus();
  return confirmed;
}
