export type Child = Node | string | null | undefined | false;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

const built = new WeakSet<Element>();

/** Whether the table built this element, and not the system or a template. */
export const isTablesOwn = (element: Element | null): boolean => element !== null && built.has(element);

/** Builds an element. A function is a listener for the event of that name; strings among the children stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  built.add(element);
  return fill(element, attributes, children);
}

export function svg(tag: string, attributes: Record<string, Attribute> = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<T extends Element>(element: T, attributes: Record<string, Attribute>, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    // Each caller names the event type that it listens for.
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, inert: true });
}

export function button(attributes: Record<string, Attribute>, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", ...attributes }, ...children);
}

export function iconButton(name: string, label: string, attributes: Record<string, Attribute>): HTMLButtonElement {
  const named = { class: "icon", "aria-label": label, "data-tooltip-text": label };
  return button({ ...named, ...attributes }, icon(`fa-solid fa-${name}`));
}

export function parse(html: string): DocumentFragment {
  const template = h("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** Replaces the children, and gives the focus back to the one with the same `data-focus`. */
export function redraw(parent: HTMLElement, ...children: Child[]): void {
  const key = parent.querySelector<HTMLElement>(":focus")?.dataset.focus;
  parent.replaceChildren();
  fill(parent, {}, children);
  if (key) parent.querySelector<HTMLElement>(`[data-focus="${key}"]`)?.focus({ preventScroll: true });
}

/** Reports how far the pointer has moved since `start`, until it is released. */
export function trackPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onEnd?: (released: boolean) => void,
): void {
  const stop = new AbortController();
  const listening = { signal: stop.signal };
  const move = (event: PointerEvent): void => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const end = (event: Event): void => {
    stop.abort();
    onEnd?.(event.type === "pointerup");
  };
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
}
