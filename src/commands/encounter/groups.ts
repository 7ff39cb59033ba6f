// M1: making and breaking groups. Neither rolls an initiative: a group keeps one that it has, or rolls with the rest.
import * as v from "valibot";
import { actorOf, initiativeBonus, membersOf, type Member } from "../../data/combatant.ts";
import { groupOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import * as input from "../../engine/input.ts";
import { refuse } from "../../engine/refusal.ts";
import { formGroup, groupIds, isNewcomer, leaveGroup, placeBeside } from "../../rules/encounter/index.ts";
import { combatUses, LIMITS } from "../../rules/index.ts";
import { draftOf, rankIn, syncRoster, type Draft } from "../draft/draft.ts";
import { accept, existingCombat, existingCombatant } from "../draft/guards.ts";
import { requireGM } from "../guards.ts";
import { place, setRank } from "./placing.ts";
import { planDraft } from "./save.ts";

/**
 * Whose initiative the group takes: the first listed of those with the best bonus, whose roll is as the group's would
 * have been. The highest roll would favour large groups. Reinforcements do not move those who were already fighting.
 */
function byClaimToPlace({ state }: Draft): (a: Member, b: Member) => number {
  const bonus = (each: Member): number => (combatUses(state.kind, "initiativeBonus") ? initiativeBonus(each) : 0);
  return (a, b) =>
    Number(a.initiative === null) - Number(b.initiative === null) ||
    Number(isNewcomer(state, a.id)) - Number(isNewcomer(state, b.id)) ||
    bonus(b) - bonus(a);
}

/** Those who part from a group come right after it. */
function placeAfter(draft: Draft, leaving: readonly Member[], staying: readonly Member[]): void {
  const [first] = staying;
  if (!first || rankIn(draft, first).initiative === null) return;
  const [moved, anchor] = [{ ...rankIn(draft, first) }, { ...rankIn(draft, first) }];
  placeBeside(moved, anchor, "after");
  setRank(draft, leaving, moved);
  setRank(draft, staying, anchor);
}

/** The listed monsters become one group, and leave any that they were in. */
export const group = defineCommand({
  name: "group",
  input: v.object({ combatants: v.pipe(v.array(input.uuid), v.maxLength(LIMITS.combatants)) }),
  async plan(request, context) {
    requireGM(context);
    const slots = request.combatants.map(existingCombatant);
    const combat = existingCombat(slots[0]?.combat.uuid ?? refuse("AH.Encounter.Refusal.groupOfOne"));
    if (slots.some((slot) => slot.combat !== combat)) refuse("AH.Group.Refusal.oneCombat");
    const draft = draftOf(combat);
    const members = [...new Set(slots.map(({ combatant }) => combatant))].sort(byClaimToPlace(draft));
    const stranger = members.find((each) => actorOf(each)?.type !== "monster");
    if (stranger) refuse("AH.Group.Refusal.onlyMonsters", { name: stranger.name });
    const ids = members.map(({ id }) => id);
    const [first = refuse("AH.Encounter.Refusal.groupOfOne")] = members;
    const leftBehind = groupIds(draft.state, first.id).flatMap(
      (id) => (!ids.includes(id) && membersOf(combat).get(id)) || [],
    );
    // A place beside a typed initiative means nothing until its ties are settled.
    if (leftBehind.length > 0) await place(draft, new Map(), context);
    accept(draft, formGroup(draft.state, ids));
    setRank(draft, members, rankIn(draft, first));
    placeAfter(draft, members, leftBehind);
    syncRoster(draft);
    return planDraft(draft, context);
  },
});

/** Takes the combatant out of their group. With `all`, breaks the whole group up. */
export const ungroup = defineCommand({
  name: "ungroup",
  input: v.object({ combatant: input.uuid, all: v.optional(v.boolean(), false) }),
  async plan(request, context) {
    requireGM(context);
    const slot = existingCombatant(request.combatant);
    const draft = draftOf(existingCombat(slot.combat.uuid));
    let staying = groupOf(slot).map(({ combatant }) => combatant);
    if (staying.length < 2) refuse("AH.Encounter.Refusal.notGrouped", { name: slot.combatant.name });
    await place(draft, new Map(), context);
    for (const leaving of request.all ? staying.slice(1).reverse() : [slot.combatant]) {
      accept(draft, leaveGroup(draft.state, leaving.id), leaving.name);
      staying = staying.filter((each) => each !== leaving);
      placeAfter(draft, [leaving], staying);
    }
    syncRoster(draft);
    return planDraft(draft, context);
  },
});
