import * as v from "valibot";
import { giveStatus } from "../../data/card/change.ts";
import { participantOf } from "../../data/card/participant.ts";
import { slotFledFrom, slotOf } from "../../data/slot.ts";
import { defineCommand } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { cureSteps } from "../../engine/steps/change.ts";
import { leave } from "../../rules/encounter/index.ts";
import { draftOf } from "../draft/draft.ts";
import { accept } from "../draft/guards.ts";
import { planDraft } from "../encounter/save.ts";
import { existingActor, ownActor, requireGM } from "../guards.ts";
import { attempted, planAttempt } from "./attempts.ts";
import * as input from "../../engine/input.ts";

/** S3. The status of one who gets away takes them out of the fight; clearing it brings them back. */
export const flee = defineCommand({
  name: "flee",
  input: v.object(attempted),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    const from = slotOf(actor)?.combat.id;
    const effect = giveStatus("fleeing", from ? { fled: true, fledFrom: from } : { fled: false });
    const notes = { passed: "AH.Flight.away", failed: "AH.Flight.stuck" };
    const flight = { attribute: "dexterity", title: "AH.Flight.card", offer: "startChase" } as const;
    return planAttempt(actor, { ...request, ...flight, ...notes, effect }, context);
  },
});

/** S9: one who fled and was caught comes back as a latecomer. The reconcile rolls their initiative. */
export const rejoin = defineCommand({
  name: "rejoin",
  input: v.object({ actor: input.uuid }),
  async plan(request, context) {
    requireGM(context);
    const actor = existingActor(request.actor);
    const slot = slotFledFrom(actor);
    if (!slot) refuse("AH.Situation.Refusal.notFled", { name: participantOf(actor).name });
    const { id } = slot.combatant;
    const draft = { ...draftOf(slot.combat), steps: cureSteps(context.id, actor, ["fleeing"]) };
    draft.ranks.set(id, { id, initiative: null, ties: [] });
    return planDraft(accept(draft, leave(draft.state, id)), context);
  },
});
