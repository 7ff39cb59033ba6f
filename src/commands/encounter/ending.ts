// E22: the end of a combat clears surprise, flight and unrolled declarations, and what lasts for a fight.
import * as v from "valibot";
import * as input from "../../engine/input.ts";
import { encounterOf } from "../../data/combat.ts";
import { isNewer, isNewerWorld } from "../../data/format.ts";
import { effectRecords } from "../../data/history.ts";
import { hasLeft, slotOf } from "../../data/slot.ts";
import { whoTookPart } from "../../data/took-part.ts";
import { defineCommand } from "../../engine/command.ts";
import { automaticContext } from "../../engine/context.ts";
import { plan, type Step } from "../../engine/operation.ts";
import { changeSteps, effectStep } from "../../engine/steps/change.ts";
import { findActor } from "../../foundry/lookup.ts";
import { isRunning } from "../../rules/encounter/index.ts";
import { mayBear } from "../../rules/history/index.ts";
import { statusesEndingAt } from "../../rules/index.ts";
import { reviseAction } from "../action/card.ts";
import { declarationsIn } from "../action/declared.ts";
import { existingCombat } from "../draft/guards.ts";
import { requireGM } from "../guards.ts";
import { changesAfter } from "../time/periods.ts";

/** Their surprise or their flight is then that of the fight which they are in now. */
function fightsOn(actor: Actor, combat: Combat): boolean {
  const isAway = hasLeft(actor, combat) || !combat.combatants.some((each) => each.actor === actor);
  return isAway && slotOf(actor) !== null;
}

/** Also one that a card has ended, or undoing that card would bring it back after the fight. */
function endStatuses(actor: Actor.Known, id: string): Step[] {
  const records = effectRecords(actor);
  return statusesEndingAt("fightEnd")
    .filter((status) => mayBear(records, status))
    .map((status) => effectStep(id, actor, status, { does: "cure", status }));
}

function endPeriod(actor: Actor.Known, id: string): Step[] {
  const changes = Object.entries(changesAfter("fight", actor));
  return changeSteps(
    id,
    changes.map(([purpose, change]) => ({ purpose, actor: actor.uuid, change })),
  );
}

export function clearingSteps(combat: Combat, id: string): Step[] {
  if (!isRunning(encounterOf(combat)) || isNewerWorld()) return [];
  const actors = [...whoTookPart(combat).keys()].flatMap((uuid) => findActor(uuid) ?? []);
  const lapses = declarationsIn(combat).map((edit) =>
    reviseAction({ ...edit, data: { ...edit.data, stage: "lapsed", fightEnded: true } }, automaticContext(id)),
  );
  return [
    ...actors
      .filter((actor) => !isNewer(actor) && !fightsOn(actor, combat))
      .flatMap((actor) => [...endStatuses(actor, id), ...endPeriod(actor, id)]),
    ...lapses.flatMap(({ stages }) => stages.flat()),
  ];
}

export const endCombat = defineCommand({
  name: "endCombat",
  input: v.object({ combat: input.uuid }),
  plan(request, context) {
    requireGM(context);
    const combat = existingCombat(request.combat);
    return plan([{ kind: "endCombat", id: combat.id }], clearingSteps(combat, context.id));
  },
});
