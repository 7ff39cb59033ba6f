import * as v from "valibot";
import * as input from "../engine/input.ts";
import { cardOf } from "../data/card/model.ts";
import { defineCommand } from "../engine/command.ts";
import type { Context } from "../engine/context.ts";
import type { Plan } from "../engine/operation.ts";
import { refuse } from "../engine/refusal.ts";
import { findMessage } from "../foundry/lookup.ts";
import { onTarget, ownTargets, reviseAction } from "./action/card.ts";
import { reviseCard } from "./cards.ts";
import { existingActor, existingCard, requireGM, requireOwner } from "./guards.ts";
import { requireUnspent } from "./rewards/amounts.ts";

/** Takes back one actor's row or, for a GM, every row. */
function undoSituation(uuid: string, target: string | undefined, context: Context): Plan {
  const edit = existingCard(uuid, "situation");
  const actor = target === undefined ? null : existingActor(target);
  const rows = edit.data.rows.filter((row) => row.undoBy && (!actor || row.actor === actor.uuid));
  if (rows.length === 0) refuse("AH.Situation.Refusal.noUndo");
  if (actor && rows.every(({ undoBy }) => undoBy === "owner")) requireOwner(context, actor);
  else requireGM(context);
  for (const row of rows) row.undone = true;
  const concerned = rows.flatMap((row) => [row, ...(row.takenFrom ?? [])]);
  const undoing = reviseCard(context, { ...edit, retries: (uuid) => concerned.some((each) => each.actor === uuid) });
  requireUnspent(undoing, context);
  return undoing;
}

/** With a target, reverses what the card did to it. With none, the GM reverses the whole card and refunds it (E7). */
export const undo = defineCommand({
  name: "undo",
  input: v.object({ ...onTarget, target: v.optional(input.uuid) }),
  plan(request, context) {
    if (cardOf(findMessage(request.message), "situation"))
      return undoSituation(request.message, request.target, context);
    const edit = existingCard(request.message, "action");
    if (request.target === undefined) {
      requireGM(context);
      edit.data.stage = "undone";
      return reviseAction({ ...edit, retries: () => true }, context);
    }
    const { targets, actor } = ownTargets(context, edit.data, { ...request, target: request.target });
    const played = targets.filter(({ state }) => state !== "waiting");
    if (played.length === 0) refuse("AH.Refusal.nothingToUndo", { name: targets[0].name });
    for (const target of played)
      Object.assign(target, { state: "undone", scale: "full", symbolic: 0, ruledHit: false });
    return reviseAction({ ...edit, retries: (each) => each === actor.uuid }, context);
  },
  overlaps: true,
});
