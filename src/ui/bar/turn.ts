// The bar's right end, which moves the fight on.
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf, participantOfCombatant } from "../../data/combatant.ts";
import { sideOf } from "../../data/sides.ts";
import type { Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { isRunning } from "../../rules/encounter/index.ts";
import { combatUses } from "../../rules/index.ts";
import { declare, offerTo } from "../heroic/offer.ts";
import { COMBAT_ACTIONS } from "../tracker/actions.ts";
import { footerOf } from "../tracker/summary.ts";
import type { Control } from "./control.ts";
import type { Subject } from "./subject.ts";

/** One of the tracker's own buttons. `label` is a language key. */
export function combatControl(combat: Combat.Stored, action: string, label: string, icon = ""): Control {
  return { key: action, label: localize(label), icon, use: async () => COMBAT_ACTIONS[action]?.(combat, "") };
}

function heroic(slot: Slot): Control {
  const { press, label, reason } = offerTo(slot);
  return { key: press, label, icon: "fa-bolt", look: "heroic", reason, use: async () => declare(slot) };
}

/** It stays in its place out of turn, so that nothing else slides under the pointer. */
function endTurn(combat: Combat.Stored, subject: Subject | null): Control {
  const offer = footerOf(combat, encounterOf(combat)).endTurn;
  const control = combatControl(combat, "nextTurn", offer ? offer.label : "AH.Encounter.endTurn");
  if (offer) return { ...control, look: "primary", hint: () => offer.hint };
  const key = game.user.isGM ? "AH.Encounter.Refusal.nobodyCanAct" : "AH.Encounter.Refusal.notYourTurn";
  return { ...control, reason: localize(key, { name: subject?.name ?? "" }) };
}

/** Whether one side has nobody left standing. */
export function isDecided(combat: Combat.Stored): boolean {
  const members = membersOf(combat).contents;
  return ["heroes", "monsters"].some((side) => {
    const own = members.filter((each) => sideOf(participantOfCombatant(each).uuid) === side);
    return own.length > 0 && own.every(isOut);
  });
}

function starters(combat: Combat.Stored): Control[] {
  const start: Control = { ...combatControl(combat, "startCombat", "AH.Encounter.start"), look: "primary" };
  const canAmbush = combatUses(encounterOf(combat).kind, "ambush");
  return canAmbush ? [combatControl(combat, "ambush", "AH.Encounter.surpriseRound"), start] : [start];
}

export function turnControls(combat: Combat.Stored | null, subject: Subject | null): Control[] {
  if (!combat) return [];
  const state = encounterOf(combat);
  if (!isRunning(state)) return game.user.isGM && combat.combatants.size > 0 ? starters(combat) : [];
  const slot = subject?.slot;
  if (!slot && !game.user.isGM) return [];
  const hasBolt = slot && !subject.group && combatUses(state.kind, "heroicActions");
  return [...(hasBolt ? [heroic(slot)] : []), endTurn(combat, subject)];
}
