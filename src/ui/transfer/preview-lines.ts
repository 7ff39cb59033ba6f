// The preview's account of the source, line by line.
import { localize } from "../../foundry/i18n.ts";
import type { LineAccount, Share } from "../../text/account.ts";
import { labelOf, statPath, type Dialect } from "../../text/fields/field.ts";
import { fieldAt, NAME, NOTES, TYPE } from "../../text/fields/index.ts";
import { excerpt } from "../../text/values.ts";
import { POOLS } from "../../rules/index.ts";

const LONGEST_SHOWN = 300;

function shortLine(text: string): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function shareText({ draft, paths, notes }: Share, dialect: Dialect): string {
  const fields = paths.map((path) => {
    const pool = POOLS.find((each) => path === `${each}.value`);
    return [NAME, TYPE].find((each) => each.path === path) ?? fieldAt(draft.type, pool ? statPath(pool) : path);
  });
  const labels = [...fields, notes ? NOTES : undefined].flatMap((named) => (named ? labelOf(named, dialect) : []));
  return `${excerpt(draft.name)}: ${[...new Set(labels)].join(", ")}`;
}

export function lineView({ row, text, shares, fate }: LineAccount, dialect: Dialect): object {
  const became = shares.map((share) => shareText(share, dialect));
  if (fate !== "read") became.unshift(localize(`AH.Transfer.import.fate.${fate}`));
  return { row, text: shortLine(text), became: became.join(" · "), warns: fate === "problem" || fate === "leftOut" };
}

/** Under the preview: the line that the value under the pointer came from, and why it is a guess. */
export function showSourceOf(target: EventTarget | null, source: readonly string[], form: HTMLElement): void {
  const value = target instanceof Element ? target.closest<HTMLElement>(".ah-import-value, [data-row]") : null;
  const strip = form.querySelector(".ah-import-pointed");
  if (!value || !strip) return;
  const { row, guess } = value.closest<HTMLElement>("[data-guess]")?.dataset ?? value.dataset;
  const line = row && `${localize("AH.Transfer.import.row", { row })}: ${shortLine(source[Number(row) - 1] ?? "")}`;
  strip.textContent =
    [guess, line].filter(Boolean).join("\n") || (source.length > 0 ? localize("AH.Transfer.import.noLine") : "");
}
