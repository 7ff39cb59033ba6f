import { ACTOR_HOOKS } from "../../commands/encounter/reconcile.ts";
import { watchWaitingCards } from "../../data/waiting-cards.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { byName } from "../../rules/index.ts";
import { bar, drawBar, listenToBar } from "./bar.ts";
import { dock } from "./dock.ts";
import { focusStart } from "./keys.ts";
import { keepTurnThroughDrags, showSelection } from "./subject.ts";

const STATES = ["open", "folded", "off"] as const;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "acao-heroica.turnBar": (typeof STATES)[number];
    /** The `markOf` of each waiting card that this user has left to the chat, with commas between. */
    "acao-heroica.dismissedCards": string;
  }
}

const DOCUMENTS = ["ChatMessage", "Combat", "Combatant", "Item", "Token", "Setting"] as const;
const CAUSES = [
  ...ACTOR_HOOKS,
  ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const),
  "createActor",
  "userConnected",
  "canvasReady",
  "controlToken",
  // Another combat may be on view.
  "renderCombatTracker",
] as const;

function onKey(): boolean {
  if (!bar.hasChildNodes()) return false;
  focusStart(bar);
  return true;
}

function showBar(): void {
  const soon = foundry.utils.debounce(drawBar, 0);
  Hooks.on("controlToken", (_token, controlled) => {
    if (controlled) showSelection();
  });
  // The engine writes its journal to a user with every command.
  Hooks.on("updateUser", (_user, changes) => {
    if ("character" in changes) soon();
  });
  for (const hook of CAUSES) Hooks.on(hook, () => soon());
  keepTurnThroughDrags(soon);
  listenToBar();
  dock(bar);
  void drawBar();
}

export function registerBar(): void {
  game.settings.register(SYSTEM_ID, "turnBar", {
    name: "AH.Bar.name",
    hint: "AH.Bar.settingHint",
    config: true,
    scope: "user",
    type: String,
    choices: byName(STATES, (name) => `AH.Bar.State.${name}`),
    default: "open",
  });
  game.settings.register(SYSTEM_ID, "dismissedCards", { scope: "user", config: false, type: String, default: "" });
  game.keybindings.register(SYSTEM_ID, "turnBar", {
    name: "AH.Bar.name",
    hint: "AH.Bar.keyHint",
    editable: [{ key: "KeyB" }],
    onDown: onKey,
  });
  watchWaitingCards();
  Hooks.once("ready", showBar);
}
