import type { ActionData, Target } from "../../data/card/action.ts";
import { concernedBy } from "../../data/card/outcome.ts";
import type { Participant } from "../../data/card/participant.ts";
import { ownsParticipant } from "../../data/card/visibility.ts";
import type { Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { findActor } from "../../foundry/lookup.ts";
import { postCard, reviseCard, type Revision } from "../cards.ts";
import { requireOwner } from "../guards.ts";

export interface NewAction {
  source: Participant;
  data: ActionData;
  rolls: Roll[];
}

export type ActionEdit = Revision<ActionData>;

export function postAction(action: NewAction, context: Context): Plan {
  const { aim, targets } = action.data;
  // An area always does, or the want of a GM would tell that someone hidden is inside.
  const needsGM = aim !== undefined || !targets.every((target) => ownsParticipant(context.sender, target));
  return { ...postCard(context, "action", { ...action, concerns: concernedBy(action.data) }), needsGM };
}

export function reviseAction(edit: ActionEdit, context: Context): Plan {
  return reviseCard(context, { ...edit, concerns: concernedBy(edit.data) });
}

export function listedTarget({ targets }: ActionData, uuid: string): Target {
  const actor = findActor(uuid)?.uuid;
  return targets.find((target) => target.uuid === uuid || target.actor === actor) ?? refuse("AH.Refusal.notATarget");
}

/** A target of a card that is still in play, for its owner or a GM. */
export function ownTarget(context: Context, data: ActionData, uuid: string): { target: Target; actor: Actor.Known } {
  const target = listedTarget(data, uuid);
  const actor = findActor(target.actor) ?? refuse("AH.Refusal.targetGone");
  requireOwner(context, actor);
  if (data.stage !== "rolled") refuse(data.stage === "declared" ? "AH.Refusal.notRolled" : "AH.Refusal.cardClosed");
  return { target, actor };
}
