import * as v from "valibot";
import { encounterOf } from "../../data/combat.ts";
import { actorOf, membersOf } from "../../data/combatant.ts";
import { isWaiting } from "../../data/posts.ts";
import { groupOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { owns } from "../../foundry/lookup.ts";
import { placeBeside, reorderAmbushers, startFight, startSurprise } from "../../rules/encounter/index.ts";
import { LIMITS } from "../../rules/index.ts";
import { draftOf, rankIn, syncRoster } from "../draft/draft.ts";
import { accept, existingCombat, existingCombatant, ownCombatant } from "../draft/guards.ts";
import { requireGM } from "../guards.ts";
import { inRandomOrder, place, rollFaces, setRank, unrolled } from "./placing.ts";
import { planDraft } from "./save.ts";
import * as input from "../../engine/input.ts";

const combatants = v.optional(v.pipe(v.array(input.uuid), v.maxLength(LIMITS.combatants)));

/** With no list, for all of the sender's combatants. Those who have an initiative keep it, unless `again`. */
export const rollInitiative = defineCommand({
  name: "rollInitiative",
  input: v.object({ combat: input.uuid, combatants, again: v.optional(v.boolean(), false) }),
  async plan(request, context) {
    const combat = existingCombat(request.combat);
    if (encounterOf(combat).phase === "surprise") refuseUnlessForced(context, "AH.Encounter.Refusal.initiativeLater");
    if (request.again && !context.sender.isGM) refuse("AH.Encounter.Refusal.rolledOnce");
    const listed =
      request.combatants && new Set(request.combatants.map((uuid) => ownCombatant(context, uuid).combatant));
    const draft = draftOf(combat);
    const pool = request.again ? membersOf(combat).contents : unrolled(draft);
    const rolling = pool.filter((each) => listed?.has(each) ?? owns(context.sender, each.actor));
    context.actors.push(...rolling.flatMap((each) => actorOf(each) ?? []));
    if (rolling.length > 0 && rolling.every(({ actor }) => isWaiting("rollInitiative", actor)))
      refuse("AH.Encounter.Refusal.rolledOnce");
    const card = await place(draft, inRandomOrder(await rollFaces(draft, rolling, context.dice)), context);
    syncRoster(draft);
    return { ...(await planDraft(draft, context)), card };
  },
});

/** With `ambushers`, it opens with their surprise round, in the order listed. */
export const startCombat = defineCommand({
  name: "startCombat",
  input: v.object({ combat: input.uuid, ambushers: combatants }),
  async plan(request, context) {
    requireGM(context);
    const combat = existingCombat(request.combat);
    const draft = draftOf(combat);
    const ambushers = request.ambushers?.map((uuid) => existingCombatant(uuid).combatant.id);
    if (ambushers) return planDraft(accept(draft, startSurprise(draft.state, ambushers)), context);
    // Refused before any die is rolled.
    accept({ ...draft, events: [] }, startFight(foundry.utils.deepClone(draft.state)));
    const card = await place(draft, inRandomOrder(await rollFaces(draft, unrolled(draft), context.dice)), context);
    syncRoster(draft);
    return { ...(await planDraft(accept(draft, startFight(draft.state)), context)), card };
  },
});

/** The combatant, with their group, takes the anchor's initiative, and a place right beside them. */
export const reorder = defineCommand({
  name: "reorder",
  input: v.object({ combatant: input.uuid, anchor: input.uuid, side: v.picklist(["before", "after"]) }),
  async plan({ side, ...request }, context) {
    requireGM(context);
    const [slot, anchor] = [existingCombatant(request.combatant), existingCombatant(request.anchor)];
    const { combat, combatant } = slot;
    const [movers = [], anchors = []] = [slot, anchor].map((each) => groupOf(each).map((member) => member.combatant));
    if (anchor.combat !== combat || anchors.includes(combatant)) refuse("AH.Encounter.Refusal.badAnchor");
    const draft = draftOf(combat);
    if (draft.state.phase === "surprise") {
      const result = reorderAmbushers(draft.state, combatant.id, anchor.combatant.id, side);
      return planDraft(accept(draft, result, combatant.name), context);
    }
    if (anchor.combatant.initiative === null)
      refuse("AH.Encounter.Refusal.noInitiative", { name: anchor.combatant.name });
    // Typed initiatives may still be tied, and a place beside one of them means nothing until they are not.
    await place(draft, new Map(), context);
    const [moved, beside] = [{ ...rankIn(draft, combatant) }, { ...rankIn(draft, anchor.combatant) }];
    placeBeside(moved, beside, side);
    setRank(draft, movers, moved);
    setRank(draft, anchors, beside);
    syncRoster(draft);
    return planDraft(draft, context);
  },
});
