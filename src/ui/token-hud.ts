// Our buttons on the token HUD.
import { measuredSlot, pushed } from "../commands/movement/slot.ts";
import { isInTurn } from "../data/slot.ts";
import { activeEffectsWith } from "../data/statuses.ts";
import { localize } from "../foundry/i18n.ts";
import { isOurActor } from "../foundry/lookup.ts";
import { declare, offerTo } from "./heroic/offer.ts";
import { iconButton } from "./icon-button.ts";
import { openConditionsDialog } from "./situations/conditions-dialog.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderTokenHUD: (hud: { object?: Token }, html: HTMLElement) => void;
    }
  }
}

function hudButton(name: string, icon: string, label: string, work: () => Promise<unknown>): HTMLButtonElement {
  const button = iconButton(name, icon, work);
  button.className = "control-icon ah-hud-button";
  button.dataset["tooltipText"] = button.ariaLabel = label;
  return button;
}

function heroicButton(token: TokenDocument): HTMLButtonElement[] {
  const slot = measuredSlot(token);
  if (!slot) return [];
  const { press, label, reason } = offerTo(slot);
  // Core does not redraw the HUD when the turn changes.
  const button = hudButton(press, "fa-bolt", reason ? `${label}: ${reason}` : label, async () =>
    declare(measuredSlot(token) ?? slot),
  );
  button.classList.toggle("ah-unavailable", reason !== "");
  return [button];
}

/** Out of its turn, any move of a token by the GM is already forced. */
function pushButton(token: TokenDocument): HTMLButtonElement[] {
  const slot = measuredSlot(token);
  if (!game.user.isGM || !slot || !isInTurn(slot)) return [];
  const show = (): void => {
    button.ariaPressed = String(button.classList.toggle("active", pushed.has(token)));
  };
  const button = hudButton("push", "fa-wind", localize("AH.Movement.push"), async () => {
    if (!pushed.delete(token)) pushed.add(token);
    show();
  });
  show();
  return [button];
}

/** Core lights a status only for that status's own effect, and a click on an unlit one would not remove an ability's. */
function lightGivenStatuses(actor: Actor, html: HTMLElement): void {
  for (const toggle of html.querySelectorAll<HTMLElement>("[data-status-id]")) {
    if (activeEffectsWith(actor, toggle.dataset["statusId"] ?? "").length > 0) toggle.classList.add("active");
  }
}

export function addHudButtons(hud: { object?: Token }, html: HTMLElement): void {
  const token = hud.object?.document;
  const actor: unknown = token?.actor;
  if (!token || !isOurActor(actor)) return;
  const conditions = hudButton("conditions", "fa-skull-crossbones", localize("AH.Situation.conditions"), async () =>
    openConditionsDialog(actor),
  );
  lightGivenStatuses(actor, html);
  html.querySelector(".col.left")?.append(conditions, ...heroicButton(token));
  html.querySelector(".col.right")?.append(...pushButton(token));
}
