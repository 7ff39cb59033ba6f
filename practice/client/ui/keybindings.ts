import { host } from "./host.ts";

type Modifier = "Control" | "Shift" | "Alt";

interface Binding {
  key: string;
  modifiers?: Modifier[];
}

export interface KeyContext {
  event: KeyboardEvent;
  key: string;
  isShift: boolean;
  isControl: boolean;
  isAlt: boolean;
  up: boolean;
  repeat: boolean;
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: Modifier[];
  restricted?: boolean;
  repeat?: boolean;
  precedence?: number;
  onDown?(context: KeyContext): unknown;
  onUp?(context: KeyContext): unknown;
}

const actions = new Map<string, KeyAction>();
let listening = false;

function bindingsOf(action: KeyAction): Binding[] {
  return [...(action.uneditable ?? []), ...(action.editable ?? [])];
}

export const keybindings = {
  actions,
  register(namespace: string, name: string, action: KeyAction): void {
    if (listening) throw new Error("Key bindings can only be registered during the init hook.");
    actions.set(`${namespace}.${name}`, action);
  },
  get(namespace: string, name: string): Binding[] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered key binding.`);
    return bindingsOf(action).map(({ key, modifiers = [] }) => ({ key, modifiers }));
  },
};

export function describeBinding({ key, modifiers = [] }: Binding): string {
  return [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + ");
}

/** Keys go to a field, or to a button in a form, and not to the bindings. */
function isTyping(): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus === "" || keyboardFocus === "true") return true;
  if (keyboardFocus === "false") return false;
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

function matches(action: KeyAction, context: KeyContext): boolean {
  const held = { Control: context.isControl, Shift: context.isShift, Alt: context.isAlt };
  if ((action.restricted && !host.game.user.isGM) || (context.repeat && !action.repeat)) return false;
  return bindingsOf(action).some(
    ({ key, modifiers = [] }) =>
      key === context.key &&
      (["Control", "Shift", "Alt"] as const).every(
        (name) => action.reservedModifiers?.includes(name) || held[name] === modifiers.includes(name),
      ),
  );
}

function onKey(event: KeyboardEvent): void {
  if (event.code !== "Escape" && isTyping()) return;
  const { code: key, shiftKey: isShift, altKey: isAlt, repeat } = event;
  const context = {
    event,
    key,
    isShift,
    isAlt,
    repeat,
    isControl: event.ctrlKey || event.metaKey,
    up: event.type === "keyup",
  };
  const consumed = [...actions.values()]
    .filter((action) => matches(action, context))
    .toSorted((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1))
    .some((action) => (context.up ? action.onUp?.(context) : action.onDown?.(context)));
  if (consumed) event.preventDefault();
}

export function listenForKeys(): void {
  listening = true;
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
