import { instances } from "../applications/api/application.ts";
import { closeMenu } from "../applications/ux/context-menu.ts";
import { canvas } from "../canvas/canvas.ts";
import { liftControlled, stepControlled, undoMove } from "../canvas/movement.ts";
import { byId, isTablesOwn } from "./dom.ts";
import { host } from "./host.ts";
import { runSlot, SLOTS } from "./hotbar.ts";
import { type KeyContext, keybindings } from "./keybindings.ts";
import { t } from "./strings.ts";
import { Tour } from "./tours.ts";

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] } as const;

/** Each press closes one kind of thing, the nearest first: all windows go at once. */
function dismiss(): boolean {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (closeMenu()) return true;
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (canvas.tokens.hud.rendered) void canvas.tokens.hud.close();
  else if (windows.length) for (const app of windows) void app.close({ closeKey: true });
  else canvas.tokens.releaseAll();
  return true;
}

function target({ isShift }: KeyContext): boolean {
  const token = canvas.tokens.hover;
  token?.setTarget(!token.isTargeted, { releaseOthers: !isShift });
  return Boolean(token);
}

function deleteControlled(): boolean {
  for (const token of host.game.user.isGM ? canvas.tokens.controlled : []) void token.document.delete();
  return false;
}

/** Unlike Foundry's, the table's own controls keep Tab and Space, so that all of it can be used without a pointer. */
function isOnOwnControl(): boolean {
  const focused = document.activeElement;
  return isTablesOwn(focused) || Boolean(focused?.matches(".combat-tracker-header *"));
}

function cycleTokens({ isShift }: KeyContext): boolean {
  const own = canvas.tokens.placeables.filter((token) => token.visible && token.document.isOwner);
  if (isOnOwnControl() || !own.length) return false;
  const at = own.findIndex((token) => token.controlled);
  const next = own.at(isShift ? Math.max(at, 0) - 1 : (at + 1) % own.length);
  next?.control();
  next?.element.querySelector<HTMLElement>(".token-body")?.focus();
  return true;
}

/** It only shows, and only on this seat. */
function togglePause(): boolean {
  if (isOnOwnControl()) return false;
  host.game.paused = !host.game.paused;
  byId("pause").textContent = host.game.paused ? t("paused") : "";
  return true;
}

function bind(name: string, key: string, onDown: (context: KeyContext) => unknown, extra: object = {}): void {
  keybindings.register("core", name, { name, uneditable: [{ key }], onDown, ...extra });
}

export function registerCoreKeys(): void {
  bind("dismiss", "Escape", dismiss);
  bind("target", "KeyT", target, { reservedModifiers: ["Shift"] });
  bind("cycleView", "Tab", cycleTokens, { reservedModifiers: ["Shift"], repeat: true });
  bind("pause", "Space", togglePause, { restricted: true });
  bind("ascend", "KeyE", () => liftControlled(1));
  bind("descend", "KeyQ", () => liftControlled(-1));
  bind("delete", "Delete", deleteControlled);
  bind("undo", "KeyZ", undoMove, { uneditable: [{ key: "KeyZ", modifiers: ["Control"] }] });
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) bind(key, key, () => stepControlled(dx, dy));
  for (const slot of SLOTS) bind(`executeMacro${slot % 10}`, `Digit${slot % 10}`, () => runSlot(slot));
}
