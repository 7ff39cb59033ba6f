// Every button of ours is pressed through here. It is busy, and takes no press, until its result is on the screen.
// A redraw may replace or patch it meanwhile, so it is known by a selector, and not by its element.
import { drawn } from "./drawing.ts";
import { takeGesture } from "./gesture.ts";

/** What a control belongs to. The first two can be on the page more than once, and are busy everywhere. */
const OWNERS = ["data-message-id", "data-combatant-id", "id"];
const ROWS = ["data-key", "data-attacker", "data-target", "data-actor", "data-skill", "data-change"];

const busy = new Set<string>();
/** For each marked control, the `aria-disabled` that its template gave it. */
const drawnDisabled = new WeakMap<Element, string | null>();

const withValue = (name: string, value: string): string => `[${name}="${CSS.escape(value)}"]`;

function around(control: Element, names: readonly string[]): string {
  const found = control.parentElement?.closest(names.map((name) => `[${name}]`).join());
  const name = names.find((each) => found?.hasAttribute(each));
  return name ? withValue(name, found?.getAttribute(name) ?? "") : "";
}

/** For the controls with this `data-press`, which are one control wherever they are. */
export const named = (name: string): string => withValue("data-press", name);

/** The row that a control is in or, with none, its card or window. */
export const rowAround = (control: Element): string => {
  const owner = around(control, OWNERS);
  const row = around(control, ROWS);
  // A tracker's row is its own owner.
  return control.matches(`${owner} ${row} *`) ? `${owner} ${row}` : owner;
};

export function selectorOf(control: Element): string {
  const name = control.getAttribute("data-press");
  if (name) return named(name);
  // A form is sent once, by whichever of its buttons.
  if (control.matches("[type=submit]")) return `${rowAround(control)} [type=submit]`;
  const own = [...control.attributes].filter((each) => /^(value|data-(?!tooltip|keyboard-focus).*)$/.test(each.name));
  return `${rowAround(control)} ${control.localName}${own.map((each) => withValue(each.name, each.value)).join("")}`;
}

function mark(control: Element): void {
  if (control.ariaBusy === "true") return;
  drawnDisabled.set(control, control.ariaDisabled);
  // Not `disabled`, which would drop the keyboard's focus.
  control.ariaBusy = control.ariaDisabled = "true";
}

/** Only what has changed is searched, since the page may hold a long log and a long tracker. */
function markRedrawn(records: readonly MutationRecord[], selector: string): void {
  for (const node of new Set(records.map(({ target }) => target))) {
    // What has children or attributes is an element, or the page itself.
    const changed = node as ParentNode & Partial<Element>;
    if (changed.matches?.(selector)) mark(node as Element);
    changed.querySelectorAll(selector).forEach(mark);
  }
}

function unmark(control: Element): void {
  if (control.ariaBusy !== "true" || [...busy].some((selector) => control.matches(selector))) return;
  control.ariaBusy = null;
  control.ariaDisabled = drawnDisabled.get(control) ?? null;
}

export const isBusy = (selector: string): boolean => busy.has(selector);

/** For a press that has no one element, such as a key's. All that `selector` finds is busy. */
export async function pressAll(selector: string, work: () => unknown, page = document): Promise<void> {
  takeGesture(page);
  if (busy.has(selector)) return;
  busy.add(selector);
  const redraws = new MutationObserver((records) => markRedrawn(records, selector));
  redraws.observe(page, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  page.querySelectorAll(selector).forEach(mark);
  try {
    await work();
    await drawn();
  } finally {
    redraws.disconnect();
    busy.delete(selector);
    page.querySelectorAll(selector).forEach(unmark);
  }
}

/** `selector` finds the control again after a redraw, with any others that must wait for it. */
export async function press(control: Element, work: () => unknown, selector = selectorOf(control)): Promise<void> {
  if (control.ariaBusy === "true") takeGesture(control.ownerDocument);
  else await pressAll(selector, work, control.ownerDocument);
}

/** For an application's `actions`. */
export function pressing(work: (button: HTMLElement) => unknown): (event: Event, button: HTMLElement) => Promise<void> {
  return async (_event, button) => press(button, () => work(button));
}

export async function pressSubmit(form: Element, work: () => unknown): Promise<void> {
  await press(form.querySelector("[type=submit]") ?? form, work);
}
