// Who gets a key while one of our controls has the focus. Foundry's own rule is wrong for us both ways: a button in a
// form silences every key binding, and on any other button Tab picks a token and Space pauses the game. Foundry reads
// `data-keyboard-focus` on each key, so we set it just before.

const OURS = ".ah, .ah *, .ah-hud-button, [data-press]";
/** What a click focuses, though nothing is typed into it. */
const CLICKED = "button, summary, a, input[type=checkbox], input[type=radio]";
/** A rich text editor is Foundry's. A dialog keeps the keys, for Enter and Escape. */
const KEEPS_KEYS = "prose-mirror *, .ah-dialog *";
const CONTROL_KEYS = new Set(["Tab", "Enter", " "]);

/** The control that has the focus only because it was clicked. */
let clicked: Element | null = null;

// A detached window has element classes of its own, so `instanceof` cannot tell.
const elementOf = ({ target }: Event): HTMLElement | null =>
  target && "dataset" in target ? (target as HTMLElement) : null;

function onPointer(event: Event): void {
  const element = elementOf(event);
  const control = element?.closest(CLICKED) ?? element?.closest("label")?.control;
  clicked = control?.matches(CLICKED) && !control.matches(KEEPS_KEYS) ? control : null;
}

function onFocus({ target }: Event): void {
  if (target !== clicked) clicked = null;
}

function onKey(event: KeyboardEvent): void {
  const control = elementOf(event);
  if (!control?.matches(OURS)) return;
  // After a click Tab still moves on, since that is how the keyboard gets into a window.
  if (control === clicked && event.key !== "Tab") {
    control.dataset["keyboardFocus"] = "false";
    // Else the Space that pauses the game would press the button again. Shift may be the start of Shift+Tab,
    // and a key with Alt acts on the focused row.
    if (event.key === "Shift" || event.altKey) return;
    control.blur();
    // A key binding may hand it the focus again, and it then has it by keyboard.
    clicked = null;
  } else if (CONTROL_KEYS.has(event.key)) control.dataset["keyboardFocus"] = "true";
  else delete control.dataset["keyboardFocus"];
}

/** Covers all that is inside `.ah`, now and later. Safe to repeat. */
export function shareKeys({ defaultView: view }: Document): void {
  view?.addEventListener("pointerdown", onPointer, true);
  view?.addEventListener("focusin", onFocus, true);
  view?.addEventListener("keydown", onKey, true);
}
