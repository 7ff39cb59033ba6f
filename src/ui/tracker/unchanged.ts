// A change of turn alters two rows of perhaps two hundred. The others are neither drawn again nor patched.
import type { Row } from "./row.ts";

function rowsIn(list: Element | null): Map<string, Element> {
  return new Map([...(list?.children ?? [])].map((row) => [row.getAttribute("data-key") ?? "", row]));
}

export class DrawnRows {
  /** By key: what each row was drawn from, and a copy of it as it was drawn. */
  #drawn = new Map<string, { view: string; copy?: Node }>();

  /** A row that a module has added to is drawn again, since the module will add the same once more. */
  markUnchanged(rows: readonly Row[], shownList: Element | null): (Row & { unchanged?: true })[] {
    const [shown, before] = [rowsIn(shownList), this.#drawn];
    this.#drawn = new Map();
    return rows.map((row) => {
      const [view, last] = [JSON.stringify(row), before.get(row.key)];
      const isSame = last?.view === view && shown.get(row.key)?.isEqualNode(last.copy ?? null) === true;
      this.#drawn.set(row.key, isSame ? last : { view });
      return isSame ? { key: row.key, unchanged: true } : row;
    });
  }

  /** Takes the list that the template gave for those rows. */
  remember(list: Element): void {
    for (const [key, row] of rowsIn(list)) {
      const drawn = this.#drawn.get(key);
      if (drawn) drawn.copy ??= row.cloneNode(true);
    }
  }
}
