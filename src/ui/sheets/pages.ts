// One open sheet: which parts to draw, and what its clicks and fields do.
import { templatePath } from "../../foundry/system.ts";
import type { Part } from "../handlebars-app.ts";
import type { Layout, SheetDocument, SheetPart, View } from "./layout.ts";
import { faceOf, isLimited } from "./limited.ts";
import type { CoreSheet } from "./paged-sheet.ts";
import type { Place } from "./placing.ts";
import { emptyPart, OPEN_EDITOR, redrawInPlace } from "./redraw.ts";
import { controlOf, SaveQueue, saverFor } from "./save.ts";
import { startShortcutDrag } from "./shortcuts.ts";

export interface DrawOptions {
  isFirstRender?: boolean;
  parts?: string[];
  position?: Place | undefined;
  renderContext?: string;
  renderData?: object;
}

/** Its public members, which are the same for any kind of document. */
export type Pages = Omit<SheetPages<SheetDocument>, never>;
export type PagesFactory = (sheet: CoreSheet) => Pages;

const PARTIALS = ["field", "portrait", "tabs", "row", "control"].map((name) => templatePath(`sheets/partials/${name}`));
const POOL_KEYS = /^(_id|_stats|type|system\.(hp|sp|steps|history))\b/;

function changesOnlyPools({ renderContext, renderData }: DrawOptions): boolean {
  if (renderContext !== "updateActor" || !renderData) return false;
  return Object.keys(foundry.utils.flattenObject(renderData)).every((key) => POOL_KEYS.test(key));
}

const LIMITED: SheetPart<SheetDocument> = {
  template: "sheets/limited",
  context: (document) => (document instanceof ActiveEffect ? {} : faceOf(document)),
};

class SheetPages<Doc extends SheetDocument> {
  readonly #sheet: CoreSheet;
  readonly #layout: Layout<Doc>;
  readonly #parts: Record<string, SheetPart<Doc>>;
  readonly #view: View;
  readonly #saves = new SaveQueue();

  constructor(sheet: CoreSheet, layout: Layout<Doc>) {
    this.#sheet = sheet;
    this.#layout = layout;
    this.#parts = { ...layout.parts, limited: LIMITED };
    this.#view = {
      tab: this.#tabs()[0] ?? "",
      described: new Set(),
      unfolded: new Set(),
      get editable() {
        return sheet.isEditable;
      },
      editing: false,
      redraw: async (parts) => (await sheet.render(parts ? { parts } : {})).element,
    };
  }

  get #document(): Doc {
    // Each layout is registered for its own type of document alone.
    return this.#sheet.document as Doc;
  }

  #tabs(): string[] {
    return [...new Set(Object.values(this.#parts).flatMap(({ tab }) => tab ?? []))];
  }

  #applies(part: SheetPart<Doc>): boolean {
    return isLimited(this.#document)
      ? part === LIMITED
      : part !== LIMITED && (part.when?.(this.#document, this.#view) ?? true);
  }

  #isInView({ tab }: SheetPart<Doc>): boolean {
    return tab === undefined || tab === this.#view.tab;
  }

  templates(): Record<string, Part> {
    const entries = Object.entries(this.#parts);
    return Object.fromEntries(
      entries.map(([id, { template }]) => [id, { template: templatePath(template), templates: PARTIALS }]),
    );
  }

  /** A tab is drawn when it is opened, so its size costs nothing until then. */
  partsToDraw(options: DrawOptions): string[] {
    if (options.isFirstRender) this.#layout.onOpen?.(this.#document, this.#view);
    this.#view.editing &&= this.#view.editable;
    const onlyPools = changesOnlyPools(options);
    return (options.parts ?? []).filter((id) => {
      const part = this.#parts[id];
      return part && this.#applies(part) && this.#isInView(part) && (!onlyPools || part.showsPools);
    });
  }

  async context(id: string): Promise<object> {
    const tabs = this.#tabs().map((tab) => ({ tab, label: `AH.Sheet.Tab.${tab}`, current: tab === this.#view.tab }));
    return {
      tabs,
      isGM: game.user.isGM,
      editing: this.#view.editing,
      ...(await this.#parts[id]?.context?.(this.#document, this.#view)),
    };
  }

  /** Brings what is on show up to date, and gives back the parts that Foundry must put in whole. */
  draw(drawn: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
    const whole: Record<string, HTMLElement> = {};
    for (const [id, part] of Object.entries(this.#parts)) {
      const shown = content.querySelector<HTMLElement>(`:scope > [data-application-part="${id}"]`);
      const fresh = drawn[id];
      // No source says whether core has marked it yet, and a patch would rub the mark out.
      if (fresh) fresh.dataset["applicationPart"] = id;
      // A part that is not on show is emptied and keeps its place, unless someone is writing in it.
      if (!shown) content.append(emptyPart(id));
      else if (this.#applies(part) && shown.querySelector(OPEN_EDITOR)) shown.hidden = !this.#isInView(part);
      else if (shown.hasChildNodes() && (!this.#applies(part) || !this.#isInView(part)))
        shown.replaceWith(emptyPart(id));
      if (fresh && !redrawInPlace(shown, fresh)) whole[id] = fresh;
    }
    return whole;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (this.#view.editable) this.#layout.onKey?.(this.#document, event);
  };

  readonly #onInput = (event: Event): void => {
    if (this.#view.editable) this.#layout.onInput?.(event, this.#view);
  };

  activate(): void {
    const { element } = this.#sheet;
    element.addEventListener("dragstart", startShortcutDrag);
    element.addEventListener("keydown", this.#onKey);
    element.addEventListener("input", this.#onInput);
    // Foundry disables every button for a reader, those that only turn the page too.
    for (const button of element.querySelectorAll("[data-reading]:disabled")) button.removeAttribute("disabled");
  }

  async click(event: MouseEvent, target: HTMLElement): Promise<void> {
    const { action = "", tab, reading } = target.dataset;
    if (!this.#view.editable && reading === undefined) return;
    if (action === "pickImage") return target.querySelector("img")?.click();
    if (action === "showTab" && tab) return this.#showTab(tab);
    // A roll straight after an edit must see that edit.
    await this.#saves.finished;
    await this.#layout.actions[action]?.(this.#document, target, event, this.#view);
  }

  async #showTab(tab: string): Promise<void> {
    this.#view.tab = tab;
    (await this.#view.redraw()).querySelector(".window-content")?.scrollTo({ top: 0 });
  }

  /** Escape closes a sheet without leaving the field or the editor, and only leaving it would save. */
  saveUnfinished(): void {
    const { element } = this.#sheet;
    element.querySelector<HTMLElement>("input:focus")?.blur();
    element.querySelector(OPEN_EDITOR)?.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** Saves the field that has changed. One with no name, such as a search, stores nothing. */
  change(event: Event): void {
    const control = controlOf(event);
    if (!control || !this.#view.editable) return;
    const save = this.#layout.savers?.[control.dataset["save"] ?? ""] ?? saverFor(control);
    this.#saves.add(control, async (entry) => save(this.#document, entry), this.#view.redraw);
  }
}

export function pagesOf<Doc extends SheetDocument>(layout: Layout<Doc>): PagesFactory {
  return (sheet) => new SheetPages(sheet, layout);
}
