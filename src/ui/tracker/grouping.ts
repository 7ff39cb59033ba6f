// M1: how the GM makes groups: one click for alike monsters, and a window for any others.
import { group, ungroup } from "../../commands/encounter/groups.ts";
import { actorOf, isOut, membersOf, type Member } from "../../data/combatant.ts";
import { byName, gatherBy, type Group } from "../../data/groups.ts";
import { groupOf, type Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { groupIds, isNewcomer, type Encounter } from "../../rules/encounter/index.ts";
import { allTyped, openForm } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";

const isMonster = (combatant: Member): boolean => actorOf(combatant)?.type === "monster";

/** By name, since a monster that is dragged from a compendium twice makes two actors. */
const speciesOf = ({ actorId, name }: Member): string => game.actors.get(actorId ?? "")?.name ?? name;

/** Alike monsters that are in no group, before the fight starts or until their first turn as latecomers. */
export function groupsToOffer(combat: Combat, state: Encounter): Group[] {
  const isNew = ({ id }: Member): boolean => state.phase === "setup" || isNewcomer(state, id);
  const isAlone = ({ id }: Member): boolean => groupIds(state, id).length === 1;
  const free = membersOf(combat).filter((each) => isNew(each) && isMonster(each) && !isOut(each) && isAlone(each));
  return gatherBy(free.sort(byName), speciesOf).filter(({ length }) => length > 1);
}

/** `first` is the id of the offer's first member. */
export async function acceptOffer(combat: Combat, state: Encounter, first: string): Promise<void> {
  const members = groupsToOffer(combat, state).find(([{ id }]) => id === first);
  if (members) await run(group, { combatants: members.map(({ uuid }) => uuid) });
}

export function openGrouping(slot: Slot): void {
  const { combat, combatant, state } = slot;
  const members = groupOf(slot).map((each) => each.combatant);
  const isAlike = (each: Member): boolean =>
    speciesOf(each) === speciesOf(combatant) && groupIds(state, each.id).length === 1;
  const monsters = membersOf(combat).filter(isMonster).sort(byName);
  const candidates = monsters.map((each) => {
    const { uuid, name, img } = each;
    return { uuid, name, img, ticked: members.length > 1 ? members.includes(each) : isAlike(each) };
  });
  openForm({
    title: localize("AH.Group.title"),
    template: "tracker/grouping",
    context: { candidates },
    buttons: [{ action: "group", label: "AH.Group.group", icon: "fa-people-group" }],
    async submit(values) {
      const ticked = allTyped(values, "members");
      // The group keeps its place in the order, or takes that of the row which this was opened from.
      const isMember = (uuid: string): number => Number(members.some((each) => each.uuid === uuid));
      return run(group, { combatants: ticked.toSorted((a, b) => isMember(b) - isMember(a)) });
    },
  });
}

export async function leaveOrBreak({ combatant }: Slot, which: string): Promise<unknown> {
  return run(ungroup, { combatant: combatant.uuid, all: which === "all" });
}

export async function toggleGroupHidden(slot: Slot): Promise<unknown> {
  const members = groupOf(slot).map(({ combatant }) => combatant);
  const hidden = !members.every((each) => each.hidden);
  return slot.combat.updateEmbeddedDocuments(
    "Combatant",
    members.map(({ id }) => ({ _id: id, hidden })),
  );
}
