// What a turn can be spent on apart from attacks and items (E5, E9). The turn bar and the tracker show this one list.
import { move, spendAction } from "../commands/encounter/spending.ts";
import { actorOf } from "../data/combatant.ts";
import { ACTION_KINDS, type ActionKind } from "../data/encounter-events.ts";
import type { Slot } from "../data/slot.ts";
import { localize } from "../foundry/i18n.ts";
import { MOVE_KINDS } from "../rules/encounter/index.ts";
import { combatUses, isOneOf } from "../rules/index.ts";
import { openTestDialog } from "./dialogs/test-dialog.ts";
import type { Click } from "./rolls.ts";
import { run } from "./run.ts";
import { clickEscape, clickFlee, clickHide } from "./situations/rolls.ts";

export interface SmallAction {
  action: keyof typeof SMALL_ACTIONS;
  value: string;
  icon: string;
  label: string;
  hint: string;
}

const ICONS: Record<ActionKind, string> = {
  potion: "fa-flask",
  swap: "fa-right-left",
  pack: "fa-suitcase",
  object: "fa-hand",
  hide: "fa-user-secret",
  observe: "fa-magnifying-glass",
  escape: "fa-link-slash",
  other: "fa-ellipsis",
};

const PLAIN_CLICK = { shiftKey: false };

export const SMALL_ACTIONS = {
  async spendAction({ combatant }: Slot, kind: string, click: Click = PLAIN_CLICK): Promise<void> {
    if (!isOneOf(ACTION_KINDS, kind)) return;
    const actor = actorOf(combatant);
    if (actor && kind === "hide") return clickHide(actor, click);
    if (actor && kind === "escape") return clickEscape(actor, click);
    const { ok } = await run(spendAction, { combatant: combatant.uuid, kind });
    if (ok && actor && kind === "observe") openTestDialog(actor, "intelligence");
  },
  async flee({ combatant }: Slot, _value: string, click: Click = PLAIN_CLICK): Promise<void> {
    const actor = actorOf(combatant);
    if (actor) await clickFlee(actor, click);
  },
  async move({ combatant }: Slot, kind: string): Promise<void> {
    if (isOneOf(MOVE_KINDS, kind)) await run(move, { combatant: combatant.uuid, kind });
  },
};

function spending(kind: ActionKind): SmallAction {
  const [label, hint] = [localize(`AH.Encounter.Action.${kind}`), localize(`AH.Encounter.ActionHint.${kind}`)];
  return { action: "spendAction", value: kind, icon: ICONS[kind], label, hint };
}

function moving(value: string, icon: string, word = value, hint = ""): SmallAction {
  return { action: "move", value, icon, label: localize(`AH.Encounter.Move.${word}`), hint };
}

export function smallActionsOf({ combatant, state }: Slot): SmallAction[] {
  const statuses = actorOf(combatant)?.statuses;
  const label = localize("AH.Flight.flee");
  const flee: SmallAction = { action: "flee", value: "", icon: "fa-person-running", label, hint: "" };
  if (!combatUses(state.kind, "meters")) {
    const kinds: ActionKind[] = statuses?.has("grappled") ? ["hide", "escape"] : ["hide"];
    const maneuver = { ...spending("other"), label: localize("AH.Encounter.spendManeuver") };
    return [maneuver, ...kinds.map(spending), flee].map((each) => ({ ...each, hint: "" }));
  }
  return [
    ...ACTION_KINDS.map(spending),
    statuses?.has("prone")
      ? moving("stand", "fa-person")
      : moving("mount", "fa-horse", statuses?.has("mounted") ? "dismount" : "mount"),
    moving("buy", "fa-shoe-prints", "buy", localize("AH.Encounter.Move.buyHint")),
    flee,
  ];
}

/** The language key of the button for typed metres. Null where they are not measured. */
export function walkLabel({ combatant, state }: Slot): string | null {
  if (!combatUses(state.kind, "meters")) return null;
  return `AH.Encounter.Move.${actorOf(combatant)?.statuses.has("prone") ? "crawl" : "walk"}`;
}
