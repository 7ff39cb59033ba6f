// A change of turn alters two rows of perhaps two hundred. The others are neither drawn again nor patched.
import { redrawInPlace } from "../sheets/redraw.ts";
import type { Row } from "./row.ts";

const keyOf = (row?: Element | null): string => row?.getAttribute("data-key") ?? "";

const isUnchanged = (row: Element): boolean => row.hasAttribute("data-unchanged");

/** Only the list's own template makes its children. */
const rowsIn = (list: HTMLElement): HTMLElement[] => [...list.children] as HTMLElement[];

function isSame(before: unknown, after: unknown): boolean {
  if (before === after) return true;
  if (!before || !after || typeof before !== "object" || typeof after !== "object") return false;
  const keys = Object.keys(after);
  return (
    keys.length === Object.keys(before).length &&
    keys.every((key) => isSame(Reflect.get(before, key), Reflect.get(after, key)))
  );
}

export class DrawnRows {
  /** By key: what each row on the page was drawn from. */
  #views = new Map<string, Row>();
  #beingDrawn = new Map<string, Row>();
  #list: HTMLElement | null = null;
  /** A row that a module has added to is drawn again, since the module will add the same once more. */
  readonly #changes = new MutationObserver((records) => this.#forgetChanged(records));

  #forgetChanged(records: readonly MutationRecord[]): void {
    for (const { target } of records) {
      let row: Node | null = target;
      while (row && row.parentNode !== this.#list) row = row.parentNode;
      // A child of the list is an element.
      if (row) this.#views.delete(keyOf(row as Element));
      else this.forget();
    }
  }

  forget(): void {
    this.#views.clear();
  }

  /** Gives what to draw: of a row that `shown` already has as it should be, only its key. */
  markUnchanged(rows: readonly Row[], shown: HTMLElement | null): (Row & { unchanged?: true })[] {
    this.#forgetChanged(this.#changes.takeRecords());
    if (shown !== this.#list) this.forget();
    this.#beingDrawn = new Map(rows.map((row) => [row.key, row]));
    return rows.map((row) => (isSame(this.#views.get(row.key), row) ? { key: row.key, unchanged: true } : row));
  }

  /** Takes the list that was drawn from those rows. False if it must be put in whole. */
  patch(shown: HTMLElement | null, fresh: HTMLElement): boolean {
    this.#forgetChanged(this.#changes.takeRecords());
    this.#changes.disconnect();
    const [before, after] = [shown ? rowsIn(shown) : [], rowsIn(fresh)];
    // One that was changed while the others were being drawn is drawn next time.
    for (const row of after.filter(isUnchanged)) if (!this.#views.has(keyOf(row))) this.#beingDrawn.delete(keyOf(row));
    const inPlace = after.length > 0 && before.map(keyOf).join() === after.map(keyOf).join();
    for (const [at, row] of inPlace ? after.entries() : []) {
      if (!isUnchanged(row)) redrawInPlace(before[at] ?? null, row);
    }
    const patched = inPlace || redrawInPlace(shown, fresh);
    this.#list = patched && shown ? shown : fresh;
    this.#views = this.#beingDrawn;
    this.#beingDrawn = new Map();
    this.#changes.observe(this.#list, { subtree: true, childList: true, attributes: true, characterData: true });
    return patched;
  }
}
