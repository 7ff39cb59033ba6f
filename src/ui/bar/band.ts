// The bar's dark band: whose it is, what they have left, and how the fight stands.
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf, turnStatsOf } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { budgetAhead, hasPosted, isByPost } from "../../data/posts.ts";
import { combatKindOf, isInTurn, slotAt, xOf, type Slot } from "../../data/slot.ts";
import { formatNumber, localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { budgetOf, isRunning, type Budget } from "../../rules/encounter/index.ts";
import { combatUses, POOLS } from "../../rules/index.ts";
import { isSeen } from "../tracker/names.ts";
import { awaitedText } from "../tracker/posts.ts";
import { actionsView } from "../tracker/row.ts";
import type { Control } from "./control.ts";
import { activeSlots, showTurn, type Subject } from "./subject.ts";

/** P2: a player who posts sees what is left to post. */
function budgetAt(slot: Slot): Budget {
  const { combat, combatant, state } = slot;
  return !game.user.isGM && isByPost(combat)
    ? budgetAhead(slot)
    : budgetOf(state, combatant.id, turnStatsOf(combatant));
}

function poolsOf({ system }: Actor.Known): object[] {
  return POOLS.filter((pool) => pool === "hp" || system[pool].max > 0).map((pool) => {
    const { value, max } = system[pool];
    const share = max > 0 ? Math.round((100 * Math.min(value, max)) / max) : 0;
    return { pool, value, max, share, label: localize(statKey(pool)) };
  });
}

function groupView(img: string, slot: Slot, group: Slot[]): object {
  const members = group.map(({ combatant }) => combatant);
  const count = members.filter((each) => !isOut(each)).length;
  return {
    name: groupName(members),
    img,
    standing: localize("AH.Group.standing", { standing: count, all: members.length }),
    actions: actionsView(slot.state, Math.max(...group.filter(isInTurn).map((each) => budgetAt(each).actions))),
  };
}

export function subjectView({ actor, name, img, slot, group }: Subject): object {
  if (slot && group) return groupView(img, slot, group);
  const budget = slot && slot.combatant.id in slot.state.fighters ? budgetAt(slot) : null;
  const kind = combatKindOf(actor);
  return {
    name,
    img,
    pools: poolsOf(actor),
    actions: slot && budget && actionsView(slot.state, budget.actions),
    meters: budget && combatUses(kind, "meters") && formatNumber(budget.meters),
    x: combatUses(kind, "x") && (slot !== null || xOf(actor) > 0) && String(xOf(actor)),
  };
}

export interface Status {
  text: string;
  /** It is the turn of those whose bar this is. */
  isOwn: boolean;
  /** Gives the bar to those whose turn it is. */
  control: Control | null;
}

export function statusOf(combat: Combat.Stored | null, subject: Subject | null): Status | null {
  if (!combat || !isRunning(encounterOf(combat))) return null;
  const active = activeSlots(combat).map(({ combatant }) => combatant);
  if (active.length === 0) return null;
  const seen = active.filter(isSeen);
  const isOwn = active.some((each) => each === subject?.slot?.combatant);
  const isWhole = isOwn && (active.length === 1 || Boolean(subject?.group));
  const text = seen.length > 0 ? localize("AH.Bar.turnOf", { name: groupName(seen) }) : localize("AH.Bar.gmTurn");
  if (isWhole) return { text: game.user.isGM ? "" : localize("AH.Bar.yourTurn"), isOwn, control: null };
  const mayShow = active.every(({ isOwner }) => isOwner);
  const control = { key: "showTurn", label: text, hint: () => localize("AH.Bar.showTurn"), use: showTurn };
  return mayShow ? { text: "", isOwn, control } : { text, isOwn, control: null };
}

/** P2: whom the fight waits for, and who in sight has posted a whole turn. Blank unless it is played by post. */
export function postsText(combat: Combat.Stored): string {
  const awaited = awaitedText(combat);
  if (!awaited) return "";
  const posted = membersOf(combat).filter((each) => isSeen(each) && hasPosted(slotAt(combat, each)) === "whole");
  const names = posted.map(({ name }) => name).join(", ");
  return names ? `${awaited} · ${localize("AH.Bar.posted", { names })}` : awaited;
}
