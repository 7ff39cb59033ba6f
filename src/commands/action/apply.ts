// The buttons on a target's row. Each states how the row should stand, so a second click changes nothing.
import * as v from "valibot";
import type { ActionData, Target } from "../../data/card/action.ts";
import { changesTarget, outcomeOf, waitsToBeApplied } from "../../data/card/outcome.ts";
import { mayRead, ownsParticipant } from "../../data/card/visibility.ts";
import { defineCommand } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { findActor } from "../../foundry/lookup.ts";
import { LIMITS, SCALES, SYMBOLIC_DAMAGE } from "../../rules/index.ts";
import { existingCard, requireGM } from "../guards.ts";
import { onTarget, ownTargets, requireRolled, reviseAction, rowsWhere, type RowName } from "./card.ts";
import * as input from "../../engine/input.ts";

function checkApply(data: ActionData, target: Target, context: Context): void {
  const outcome = outcomeOf(data, target);
  if (outcome?.outcome === "unanswered") refuse("AH.Refusal.unanswered", { name: target.name });
  if (outcome?.outcome === "miss" && (context.force || !changesTarget(outcome))) {
    refuseUnlessForced(context, "AH.Refusal.missed", { name: target.name });
    target.ruledHit = true;
  } else if (outcome?.outcome === "dodged" && !changesTarget(outcome)) {
    refuse("AH.Refusal.missed", { name: target.name });
  }
}

function namedRows(data: ActionData, name: RowName, context: Context): Target[] {
  const { targets } = ownTargets(context, data, name);
  const rows = rowsWhere(targets, (target) => changesTarget(outcomeOf(data, target)));
  for (const target of rows) checkApply(data, target, context);
  return rows;
}

/** The rows that Apply all would apply. One who dodged blind must not learn from it that they failed. */
export function waitingRows(data: ActionData, user: User): Target[] {
  const mayApply = (target: Target): boolean =>
    ownsParticipant(user, target) && (user.isGM || !target.answer || mayRead(target.answer, user));
  return data.targets.filter((target) => waitsToBeApplied(data, target) && findActor(target.actor) && mayApply(target));
}

export const applyDamage = defineCommand({
  name: "applyDamage",
  input: v.object({ ...onTarget, target: v.optional(input.uuid), scale: v.optional(v.picklist(SCALES)) }),
  plan({ message, target, attacker, scale }, context) {
    const edit = existingCard(message, "action");
    requireRolled(edit.data);
    const rows = target ? namedRows(edit.data, { target, attacker }, context) : waitingRows(edit.data, context.sender);
    if (!target) context.actors.push(...rows.flatMap((row) => findActor(row.actor) ?? []));
    for (const row of rows) Object.assign(row, { state: "applied", scale: scale ?? row.scale });
    return reviseAction({ ...edit, retries: (actor) => rows.some((row) => row.actor === actor) }, context, {
      applies: true,
    });
  },
  overlaps: true,
});

export const symbolicDamage = defineCommand({
  name: "symbolicDamage",
  input: v.object({ ...onTarget, amount: v.optional(input.integer(1, LIMITS.amount), SYMBOLIC_DAMAGE) }),
  plan(request, context) {
    requireGM(context);
    const edit = existingCard(request.message, "action");
    const target = ownTargets(context, edit.data, request).targets.find((each) => {
      const outcome = outcomeOf(edit.data, each);
      return outcome?.outcome === "hit" && outcome.baseDamage === 0;
    });
    Object.assign(target ?? refuse("AH.Refusal.notAHitForZero"), { state: "applied", symbolic: request.amount });
    return reviseAction(edit, context, { applies: true });
  },
});
