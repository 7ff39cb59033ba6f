// The bar's right end, which moves the fight on.
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf } from "../../data/combatant.ts";
import { hasPosted } from "../../data/posts.ts";
import { sideOf } from "../../data/sides.ts";
import type { Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { isRunning } from "../../rules/encounter/index.ts";
import { combatUses } from "../../rules/index.ts";
import { declare, offerTo } from "../heroic/offer.ts";
import { COMBAT_ACTIONS } from "../tracker/actions.ts";
import { joinCombat } from "../../commands/situations/join.ts";
import { groupName } from "../../data/groups.ts";
import { findActor, selectedTokens } from "../../foundry/lookup.ts";
import { run } from "../run.ts";
import { acceptOffer, groupsToOffer } from "../tracker/grouping.ts";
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

function whyNoEnd(subject: Subject | null): string {
  if (game.user.isGM) return "AH.Encounter.Refusal.nobodyCanAct";
  const isPosted = subject?.slot && hasPosted(subject.slot) === "whole";
  return isPosted ? "AH.Post.Refusal.turnPosted" : "AH.Encounter.Refusal.notYourTurn";
}

/** It stays in its place out of turn, so that nothing else slides under the pointer. */
function endTurn(combat: Combat.Stored, subject: Subject | null): Control {
  const offer = footerOf(combat, encounterOf(combat)).endTurn;
  const control = combatControl(combat, "nextTurn", offer ? offer.label : "AH.Encounter.endTurn");
  if (offer) return { ...control, look: "primary", hint: () => offer.hint };
  return { ...control, reason: localize(whyNoEnd(subject), { name: subject?.name ?? "" }) };
}

/** Whether one side has nobody left standing. */
export function isDecided(combat: Combat.Stored): boolean {
  const members = membersOf(combat).contents;
  return ["heroes", "monsters"].some((side) => {
    const isOnSide = ({ token, actor }: Combatant): boolean => sideOf(token?.uuid ?? actor?.uuid ?? "") === side;
    return !members.some((each) => !isOut(each) && isOnSide(each)) && members.some(isOnSide);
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

/** M1 */
export function groupOffers(combat: Combat.Stored): Control[] {
  const state = encounterOf(combat);
  return (game.user.isGM ? groupsToOffer(combat, state) : []).map((members) => ({
    key: `group ${members[0].id}`,
    label: localize("AH.Group.offer", { name: groupName(members) }),
    icon: "fa-people-group",
    use: async () => acceptOffer(combat, state, members[0].id),
  }));
}

/** What a GM does before Start: adding the selected tokens, and grouping. */
export function setupControls(combat: Combat.Stored | null): Control[] {
  if (!game.user.isGM) return [];
  const isNew = (actor: Actor | null): boolean => !!actor && !combat?.combatants.some((each) => each.actor === actor);
  const actors = selectedTokens().filter((uuid) => isNew(findActor(uuid)));
  const use = async (): Promise<unknown> => run(joinCombat, { actors, combat: combat?.uuid });
  const join = { key: "join", label: localize("AH.Button.join"), icon: "fa-hand-fist", use };
  return [...(actors.length > 0 ? [join] : []), ...(combat && !combat.started ? groupOffers(combat) : [])];
}
