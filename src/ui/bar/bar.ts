// The turn bar on the page: it draws the current view, and carries out what is pressed.
import { move } from "../../commands/encounter/spending.ts";
import { notify } from "../../foundry/i18n.ts";
import { drawing } from "../drawing.ts";
import { press, pressSubmit, selectorOf } from "../press.ts";
import { run } from "../run.ts";
import { redrawInPlace } from "../sheets/redraw.ts";
import { markupOf } from "../templates.ts";
import type { Control } from "./control.ts";
import { buttonAfter, focusStart } from "./keys.ts";
import { currentView, opened, type View } from "./view.ts";

export const bar = Object.assign(document.createElement("div"), { id: "ah-bar", className: "ah" });

let shown: { view: View | null; markup: string } = { view: null, markup: "" };
/** A drawing can be overtaken while its template downloads. */
let latest = 0;

function put(markup: string): void {
  const focused = bar.querySelector(":focus-visible");
  const fresh = Object.assign(document.createElement("template"), { innerHTML: markup }).content;
  const [before, after] = [bar.querySelector("section"), fresh.querySelector("section")];
  if (!after || !redrawInPlace(before, after)) bar.replaceChildren(fresh);
  if (focused && !focused.isConnected) focusStart(bar);
}

async function draw(): Promise<void> {
  const own = ++latest;
  const view = currentView();
  const markup = view ? await markupOf("bar/bar", view.context, ["bar/control", "bar/band", "bar/menu"]) : "";
  if (own !== latest) return;
  if (markup !== shown.markup) put(markup);
  shown = { view, markup };
}

export const drawBar = async (): Promise<void> => drawing(draw());

function pressedIn({ target }: Event): { button: HTMLElement; control: Control } | null {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-press]") : null;
  const control = shown.view?.controls.find(({ key }) => key === button?.dataset["press"]);
  return button && control ? { button, control } : null;
}

/** The keyboard goes back to the menu's button first, so that a dialog can return it there. */
function closeMenu(): void {
  if (bar.querySelector(".ah-bar-menu :focus-visible"))
    bar.querySelector<HTMLElement>(".ah-bar-more > button")?.focus();
  opened.menu = false;
  void drawBar();
}

async function onClick(event: MouseEvent): Promise<void> {
  const pressed = pressedIn(event);
  if (!pressed) return;
  const { button, control } = pressed;
  const line = button.closest<HTMLElement>(".ah-bar-line")?.dataset["key"];
  const work = async (): Promise<void> => {
    // A GM goes on, to be asked whether to set the rule aside.
    if (control.reason && !game.user.isGM) return notify("warn", control.reason);
    if (opened.menu && control.expanded === undefined) closeMenu();
    await control.use(event);
    await drawBar();
  };
  // A line's buttons are answers to one question.
  await press(button, work, line ? `#ah-bar [data-key="${CSS.escape(line)}"] button` : selectorOf(button));
}

async function onWalk(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const [field, slot] = [bar.querySelector("input"), shown.view?.subject?.slot];
  if (!field?.form || !slot) return;
  await pressSubmit(field.form, async () => {
    if ((await run(move, { combatant: slot.combatant.uuid, meters: field.value.trim() || undefined })).ok) closeMenu();
  });
}

function onKey(event: KeyboardEvent): void {
  // After a click the keys are still the game's.
  if (event.target !== document.activeElement) return;
  const next = buttonAfter(bar, event);
  if (next) next.focus();
  else if (event.key !== "Escape") return;
  else if (opened.menu) closeMenu();
  else bar.querySelector<HTMLElement>(":focus")?.blur();
  event.preventDefault();
  event.stopPropagation();
}

function tipOf({ look, label, reason, hint }: Control): string {
  return [look === "icon" && label, reason, hint?.()].filter(Boolean).join(" ");
}

function onPointerOver(event: Event): void {
  const pressed = pressedIn(event);
  const text = pressed && tipOf(pressed.control);
  if (text) pressed.button.dataset["tooltipText"] = text;
}

/** Core's tooltips answer only the pointer. */
function onFocus(event: Event): void {
  const pressed = pressedIn(event);
  const text = pressed?.button.matches(":focus-visible") && tipOf(pressed.control);
  if (pressed && text) game.tooltip.activate(pressed.button, { text, direction: "UP" });
}

export function listenToBar(): void {
  bar.addEventListener("click", onClick);
  bar.addEventListener("submit", onWalk);
  bar.addEventListener("keydown", onKey);
  bar.addEventListener("pointerover", onPointerOver);
  bar.addEventListener("focusin", onFocus);
  bar.addEventListener("focusout", () => game.tooltip.deactivate());
  document.addEventListener("pointerdown", (event) => {
    if (opened.menu && !event.composedPath().includes(bar)) closeMenu();
  });
}
