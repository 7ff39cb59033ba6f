// A sheet is a list of parts and a table of actions. To add to a sheet, add a line to one of them.

export type SheetDocument = Actor.Known | Item.Known | ActiveEffect.Implementation;

/** What one open sheet remembers. None of it is stored. */
export interface View {
  tab: string;
  /** The keys of the rows whose details are open. */
  described: Set<string>;
  /** The ids of the folding groups that are open. */
  unfolded: Set<string>;
  editable: boolean;
  /** The edit switch. It is never on for someone who may only read. */
  editing: boolean;
  /** Resolves once the sheet, or just these parts, are drawn again. */
  redraw: (parts?: string[]) => Promise<HTMLElement>;
}

export interface SheetPart<Doc> {
  /** Under `templates/`. It renders one root element, with at least one child. */
  template: string;
  /** Absent on a part that always shows. */
  tab?: string;
  when?: (document: Doc, view: View) => boolean;
  /** Its template also gets `editable`, `editing`, `isGM`, `tabs` and `source`. */
  context?: (document: Doc, view: View) => object | Promise<object>;
  /** A change of HP or SP alone redraws only these parts. */
  showsPools?: true;
}

/** Runs for `data-action`. Without the right to edit, only a button with `data-reading` works. */
export type SheetAction<Doc> = (document: Doc, target: HTMLElement, event: MouseEvent, view: View) => unknown;

export type Control = HTMLInputElement | HTMLSelectElement;

/** What was in a control when it changed. */
export interface Entry {
  name: string;
  label: string;
  value: string;
  checked: boolean;
  target: Control;
}

/** Runs for `data-save`, in place of the plain save. It may `refuse`. */
export type Saver<Doc> = (document: Doc, entry: Entry) => Promise<unknown>;

export interface Layout<Doc> {
  parts: Record<string, SheetPart<Doc>>;
  actions: Record<string, SheetAction<Doc>>;
  onKey?: (document: Doc, event: KeyboardEvent) => unknown;
  /** Each keystroke in a field, before it is saved. */
  onInput?: (event: Event, view: View) => unknown;
  /** Runs each time that the sheet opens. */
  onOpen?: (document: Doc, view: View) => void;
  savers?: Record<string, Saver<Doc>>;
}
