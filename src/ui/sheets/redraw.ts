// Foundry replaces a part whole, which drops the caret, unsaved text and a click that has begun. We patch it instead.
import morphdom from "morphdom";
import { sitsOutRedraw } from "./save.ts";

export const OPEN_EDITOR = "prose-mirror:has([contenteditable=true])";

const editorMarkup = new WeakMap<HTMLElement, string>();

export function emptyPart(id: string): HTMLElement {
  const part = document.createElement("div");
  part.dataset["applicationPart"] = id;
  part.hidden = true;
  return part;
}

function keyOf({ dataset }: Node & Partial<Pick<HTMLElement, "dataset">>): string | undefined {
  return dataset?.["key"];
}

/** A field that is moved loses the focus, and saves what is half typed. So the other rows move around its own. */
function arrangeAround(field: HTMLElement, fresh: HTMLElement): void {
  const row = field.closest<HTMLElement>("li[data-key]");
  const freshRow = row && [...fresh.querySelectorAll("li")].find((each) => keyOf(each) === keyOf(row));
  if (!row?.parentElement || !freshRow?.parentElement) return;
  const shown = [...row.parentElement.childNodes];
  const wanted = [...freshRow.parentElement.childNodes];
  if (shown.map(keyOf).join() === wanted.map(keyOf).join()) return;
  const byKey = new Map(shown.filter(keyOf).map((node) => [keyOf(node), node]));
  const nodes = wanted.map((node) => byKey.get(keyOf(node)) ?? node.cloneNode(true));
  for (const node of shown) if (node !== row) node.remove();
  row.before(...nodes.slice(0, nodes.indexOf(row)));
  row.after(...nodes.slice(nodes.indexOf(row) + 1));
}

function patch(shown: HTMLElement, fresh: HTMLElement): void {
  const focused = shown.querySelector<HTMLElement>(":focus");
  const input = shown.querySelector<HTMLInputElement>("input[type=text]:focus");
  const { value = "", defaultValue = "", selectionStart: start = 0, selectionEnd: end = 0 } = input ?? {};
  if (input) arrangeAround(input, fresh);
  morphdom(shown, fresh, {
    getNodeKey: keyOf,
    onBeforeElUpdated(from, to) {
      if (from === input && value !== defaultValue) Object.assign(to, { value });
      if (to.hasAttribute("data-unchanged")) return false;
      // A long list is quick to redraw, since most of its rows are as they were.
      return !sitsOutRedraw(from) && !(["li", "button"].includes(from.localName) && from.isEqualNode(to));
    },
  });
  // A node that had to move has lost the focus.
  if (focused && !focused.matches(":focus")) focused.focus({ preventScroll: true });
  if (!input || input.value === value) return;
  if (start === 0 && end === value.length) input.select();
  else input.setSelectionRange(start, end);
}

/** False if the part must be put in whole: it is new, or it holds a closed editor whose text has changed. */
export function redrawInPlace(shown: HTMLElement | null, fresh: HTMLElement): boolean {
  if (fresh.querySelector("prose-mirror")) {
    editorMarkup.set(fresh, fresh.outerHTML);
    if (!shown) return false;
    return shown.querySelector(OPEN_EDITOR) !== null || editorMarkup.get(shown) === fresh.outerHTML;
  }
  if (!shown?.hasChildNodes() || editorMarkup.has(shown)) return false;
  patch(shown, fresh);
  return true;
}

/** Call it before a redraw, and its result after. If what had the focus is gone, the nearest control that stays gets it. */
export function focusKeeper(content: HTMLElement): () => void {
  const focused = content.querySelector<HTMLElement>(":focus");
  const stops = focused ? [...content.querySelectorAll<HTMLElement>("button, input, select, :focus")] : [];
  return () => {
    if (!focused || focused.isConnected || content.matches(":focus-within")) return;
    const at = stops.indexOf(focused);
    const nearest = [...stops.slice(at + 1), ...stops.slice(0, at).toReversed()];
    nearest.find((stop) => stop.isConnected && !stop.matches(":disabled, [hidden] *"))?.focus({ preventScroll: true });
  };
}
