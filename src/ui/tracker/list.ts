// The tracker's rows in order: a group is one row, with its members under it when it is unfolded.
import { isOut, membersOf, type Member } from "../../data/combatant.ts";
import { groupName, inGroups } from "../../data/groups.ts";
import { groupOf, type Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { isRunning, type Encounter, type Standing } from "../../rules/encounter/index.ts";
import type { Folds } from "./folds.ts";
import { isSeen, unrolledByName } from "./names.ts";
import { actionsLeft, actionsView, initiativeView, rowOf, standingAt, type CoreRow, type Row } from "./row.ts";

/** A group stands as the first of these that any member does. */
const STANDINGS: Standing[] = ["active", "paused", "waiting", "acted", "nextRound", "defeated"];

const isHeroic = ({ combatant, state }: Slot): boolean => state.fighters[combatant.id]?.turn.heroic === true;

function groupStanding(members: readonly Slot[]): object {
  // A member's heroic turn is not the group's.
  const standings = members.map((each) =>
    isHeroic(each) && standingAt(each) !== "defeated" ? "acted" : standingAt(each),
  );
  const standing = STANDINGS.find((each) => standings.includes(each));
  return { standing, standingLabel: localize(`AH.Encounter.Standing.${standing}`), active: standing === "active" };
}

function groupRow(key: string, first: Slot, members: readonly Slot[], img: string, folds: Folds): Row {
  const combatants = members.map(({ combatant }) => combatant);
  const counts = { standing: combatants.filter((each) => !isOut(each)).length, all: members.length };
  const left = members.flatMap((each) => (isHeroic(each) ? [] : (actionsLeft(each) ?? [])));
  const total = left.reduce((sum, actions) => sum + actions, 0);
  const view = {
    key,
    id: first.combatant.id,
    img,
    name: groupName(combatants),
    members: localize("AH.Group.standing", counts),
    hidden: combatants.every(({ hidden }) => hidden),
    unfolded: folds.showsMembers(key),
    menu: folds.showsMenu(key),
    actions: left.length > 0 && actionsView(first.state, total),
  };
  return { ...view, ...initiativeView(first), ...(isRunning(first.state) && groupStanding(members)) };
}

function inOrder(combat: Combat, state: Encounter, turns: readonly CoreRow[]): Member[] {
  const seen = turns.map(({ id }) => membersOf(combat).get(id)).filter(isSeen);
  if (state.phase === "setup") seen.sort(unrolledByName);
  if (state.phase === "surprise") seen.sort((a, b) => state.order.indexOf(a.id) - state.order.indexOf(b.id));
  return seen;
}

/** A hidden member is in no count or name that a player reads, and to them a group with one in sight is no group. */
export function rowsOf(combat: Combat.Stored, state: Encounter, turns: readonly CoreRow[], folds: Folds): Row[] {
  const cores = new Map(turns.map((turn) => [turn.id, turn]));
  const rowsFor = (slot: Slot, grouped: boolean): Row[] => {
    const core = cores.get(slot.combatant.id);
    return core ? [rowOf(slot, core, folds, grouped)] : [];
  };
  return inGroups(state, inOrder(combat, state, turns)).flatMap((seen) => {
    const slot = { combat, combatant: seen[0], state };
    if (seen.length === 1) return rowsFor(slot, false);
    // Each combat numbers its own groups.
    const key = `${combat.id} ${state.fighters[slot.combatant.id]?.group}`;
    const members = groupOf(slot).filter(({ combatant }) => seen.includes(combatant));
    const [first = slot] = members;
    const isInHeroicTurn = (each: Slot): boolean => isHeroic(each) && state.stack.includes(each.combatant.id);
    const listed = folds.showsMembers(key) ? members : members.filter(isInHeroicTurn);
    const img = cores.get(first.combatant.id)?.img ?? "";
    return [groupRow(key, first, members, img, folds), ...listed.flatMap((each) => rowsFor(each, true))];
  });
}
