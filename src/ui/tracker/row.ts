// One combatant's row, holding only what its viewer may see.
import { seesNumbers } from "../../data/card/visibility.ts";
import { actorOf, membersOf, participantOfCombatant, rankOf, turnStatsOf } from "../../data/combatant.ts";
import { awards } from "../../data/situations.ts";
import { isInTurn, type Slot } from "../../data/slot.ts";
import { statusEffectId } from "../../data/statuses.ts";
import { editableCount, formatNumber, localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import {
  activeIds,
  budgetOf,
  groupIds,
  hasTurnLeft,
  inHeroicTurn,
  isRunning,
  isTieRoll,
  standingOf,
  tieRollsAgainst,
  type Budget,
  type Encounter,
  type Standing,
} from "../../rules/encounter/index.ts";
import { allStatuses, combatUses } from "../../rules/index.ts";
import { nameWithStatuses, statusesGiven } from "../effect-names.ts";
import { offerTo } from "../heroic/offer.ts";
import { countsOf } from "../situations/counts.ts";
import { smallActionsOf, walkLabel } from "../small-actions.ts";
import { xChoices } from "../x-choices.ts";
import type { Folds } from "./folds.ts";
import { isSeen } from "./names.ts";
import { postedMark } from "./posts.ts";

/** What we read of core's context for a row. */
export interface CoreRow {
  id: string;
  name: string;
  img: string;
  hidden: boolean;
  isOwner: boolean;
  isDefeated: boolean;
  canPing: boolean;
  effects?: { icons: { name: string; img: string }[] };
  resource?: unknown;
}

/** All else in it is for its template. */
export interface Row {
  key: string;
}

const PIPS_SHOWN = 4;

export function standingAt({ combatant: { id }, state }: Slot): Standing {
  return state.fighters[id] ? standingOf(state, id) : "nextRound";
}

/** Null for one with no turn open or still to come in this round. */
function budgetAt({ combatant, state }: Slot): Budget | null {
  const inPlay = isRunning(state) && combatant.id in state.fighters && hasTurnLeft(state, combatant.id);
  return inPlay ? budgetOf(state, combatant.id, turnStatsOf(combatant)) : null;
}

export const actionsLeft = (slot: Slot): number | null => budgetAt(slot)?.actions ?? null;

export function actionsView({ kind }: Encounter, count: number): object {
  return {
    pips: count <= PIPS_SHOWN ? "◆".repeat(count) || "◇" : `◆×${count}`,
    label: localize(combatUses(kind, "actions") ? "AH.Encounter.actionsLeft" : "AH.Encounter.maneuversLeft", { count }),
  };
}

/** One label serves for declaring and for interrupting, so that a Heroic Action does not change every row. */
function heroicView(slot: Slot, isOwner: boolean): object {
  const { combatant, state } = slot;
  const holds = state.fighters[combatant.id]?.turn.holdsHeroic;
  const { press, reason } = offerTo(slot);
  const own = reason
    ? `${localize("AH.Heroic.name")}: ${reason}`
    : `${localize("AH.Tracker.heroic")}: ${combatant.name}`;
  const label = isOwner ? own : localize(holds ? "AH.Heroic.held" : "AH.Heroic.spent");
  return { holds, press, unavailable: reason !== "", label };
}

function turnView(slot: Slot, { isOwner }: CoreRow, open: boolean): object {
  const { combatant, state } = slot;
  const fighter = state.fighters[combatant.id];
  const [standing, budget] = [standingAt(slot), budgetAt(slot)];
  const heroicTurn = standing === "active" && fighter?.turn.heroic;
  const hasBolt = combatUses(state.kind, "heroicActions") && state.phase === "fight" && standing !== "defeated";
  return {
    standing,
    standingLabel: localize(heroicTurn ? "AH.Encounter.Standing.heroic" : `AH.Encounter.Standing.${standing}`),
    actions: budget && actionsView(state, budget.actions),
    // A monster's metres are its Destreza.
    meters: budget && open && combatUses(state.kind, "meters") && formatNumber(budget.meters),
    heroic: fighter && hasBolt && heroicView(slot, isOwner),
  };
}

function hpView({ system: { hp } }: Actor.Known): object {
  const share = hp.max > 0 ? Math.round((100 * Math.min(hp.value, hp.max)) / hp.max) : 0;
  return { value: hp.value, max: hp.max, share, label: localize(statKey("hp")) };
}

/** Core's icons know an effect only by its name, and its picture is often an ability's. */
function effectsView(actor: Actor | null, { effects }: CoreRow): object {
  // A status's own effect may have been named in another user's language.
  const others =
    actor?.appliedEffects.filter(({ id }) => !allStatuses().some((each) => statusEffectId(each) === id)) ?? [];
  return {
    icons: effects?.icons.map(({ name, img }) => ({
      img,
      name: nameWithStatuses(others.find((effect) => effect.name === name) ?? { name }),
    })),
    statuses: [...new Set(others.flatMap(statusesGiven))],
  };
}

function tieRollsSeen({ combat, combatant, state }: Slot): number[] {
  const rank = rankOf(combatant);
  if (game.user.isGM || !rank.ties.some(isTieRoll)) return rank.ties.filter(isTieRoll);
  const own = groupIds(state, combatant.id);
  const rivals = membersOf(combat).filter(
    (each) => each.initiative === rank.initiative && !own.includes(each.id) && isSeen(each),
  );
  return tieRollsAgainst(rank, rivals.map(rankOf));
}

export function initiativeView(slot: Slot): object {
  const { combatant, state } = slot;
  const initiative = combatant.initiative ?? null;
  const tieRolls = tieRollsSeen(slot).join(", ");
  return {
    initiative: initiative === null ? "" : editableCount(initiative),
    tie: tieRolls && localize("AH.Encounter.tieRolls", { rolls: tieRolls }),
    rolls: initiative === null && combatant.isOwner && state.phase !== "surprise",
  };
}

/** Whether it is this user's turn with this combatant alone, and not with a group. */
export function isOwnTurn(slot: Slot): boolean {
  return isInTurn(slot) && slot.combatant.isOwner && activeIds(slot.state).length === 1;
}

/** `grouped`: it stands under its group's row, which has the initiative. */
export function rowOf(slot: Slot, core: CoreRow, folds: Folds, grouped: boolean): Row {
  const { combatant, state } = slot;
  const { id, img, isOwner, isDefeated, canPing } = core;
  const actor = actorOf(combatant);
  const participant = participantOfCombatant(combatant);
  const open = isOwner || seesNumbers(game.user, participant);
  const active = isInTurn(slot);
  const current = active && (!grouped || inHeroicTurn(state));
  const hasMenu = game.user.isGM || canPing || (active && isOwner);
  const menu = hasMenu && folds.showsMenu(id, isOwnTurn(slot));
  const usesX = combatUses(state.kind, "x");
  const skill = usesX ? state.fighters[id]?.skill || (awards()[actor?.uuid ?? ""] ?? 0) : 0;
  const awardsX = usesX && game.user.isGM && (current || menu);
  const view = {
    key: id,
    id,
    img,
    name: core.name,
    hidden: core.hidden,
    unseen: participant.hidden,
    isOwner,
    isDefeated,
    canPing,
    defeated: isDefeated || state.fighters[id]?.defeated,
    monster: actor?.type === "monster",
    grouped,
    active,
    current,
    hasMenu,
    menu,
    hp: actor && open && hpView(actor),
    skill: !awardsX && skill,
    x: awardsX && xChoices(skill),
    posted: postedMark(slot),
    counts: countsOf(actor, open),
    resource: open ? core.resource : null,
    panel: menu && active && isOwner && { actions: smallActionsOf(slot), walk: walkLabel(slot) },
  };
  const turn = isRunning(state) && turnView(slot, core, open);
  return Object.assign(view, effectsView(actor, core), !grouped && initiativeView(slot), turn);
}
