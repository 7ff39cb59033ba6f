import * as v from "valibot";
import * as input from "../../engine/input.ts";
import type { ActionData, Target } from "../../data/card/action.ts";
import { concernedBy } from "../../data/card/outcome.ts";
import type { Participant } from "../../data/card/participant.ts";
import { aliasOf, ownsParticipant } from "../../data/card/visibility.ts";
import { animationFlags } from "../../engine/automated-animations.ts";
import type { Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import { refuse } from "../../engine/refusal.ts";
import { findActor } from "../../foundry/lookup.ts";
import { postCard, reviseCard, type Revision } from "../cards.ts";
import { requireOwner } from "../guards.ts";
import { applyHouseRules } from "./house-rules.ts";

export interface NewAction {
  source: Participant;
  data: ActionData;
  rolls: Roll[];
}

export type ActionEdit = Revision<ActionData>;

export function postAction(action: NewAction, context: Context): Plan {
  const refusal = applyHouseRules(action, context);
  if (refusal) throw refusal;
  const { aim, targets } = action.data;
  // An area always does, or the want of a GM would tell that someone hidden is inside.
  const needsGM = aim !== undefined || !targets.every((target) => ownsParticipant(context.sender, target));
  const flags = animationFlags({ ...action, mode: context.mode });
  return { ...postCard(context, "action", { ...action, flags, concerns: concernedBy(action.data) }), needsGM };
}

/** A module's refusal of the damage stops only a command that `applies` it. A dodge or a change of turn goes ahead. */
export function reviseAction(edit: ActionEdit, context: Context, { applies = false } = {}): Plan {
  const refusal = applyHouseRules({ source: edit.card.source, data: edit.data, before: edit.card.data }, context);
  if (refusal && applies) throw refusal;
  return reviseCard(context, { ...edit, concerns: concernedBy(edit.data) });
}

/** Names rows of a card. In a group attack a target can have several, and `attacker` picks one of them. */
export const onTarget = { message: input.uuid, target: input.uuid, attacker: v.optional(input.uuid) };

export interface RowName {
  target: string;
  attacker?: string | undefined;
}

const isNamed = ({ uuid, actor }: Participant, name: string): boolean =>
  uuid === name || actor === findActor(name)?.uuid;

export function isRow(row: Target, { target, attacker }: RowName): boolean {
  const by = row.blow?.by;
  return isNamed(row, target) && (!attacker || !by || isNamed(by, attacker) || aliasOf(by) === attacker);
}

export function listedTargets({ targets }: ActionData, name: RowName): [Target, ...Target[]] {
  const [first, ...others] = targets.filter((row) => isRow(row, name));
  return first ? [first, ...others] : refuse("AH.Refusal.notATarget");
}

export function requireRolled({ stage }: ActionData): void {
  if (stage !== "rolled") refuse(stage === "declared" ? "AH.Refusal.notRolled" : "AH.Refusal.cardClosed");
}

/** A target's rows on a card that is still in play, for its owner or a GM. */
export function ownTargets(
  context: Context,
  data: ActionData,
  name: RowName,
): { targets: [Target, ...Target[]]; actor: Actor.Known } {
  const targets = listedTargets(data, name);
  const actor = findActor(targets[0].actor) ?? refuse("AH.Refusal.targetGone");
  requireOwner(context, actor);
  requireRolled(data);
  return { targets, actor };
}

/** Those of the rows that a command has something to do to. With none, the first, for it to refuse. */
export function rowsWhere(targets: readonly [Target, ...Target[]], fits: (target: Target) => boolean): Target[] {
  const fitting = targets.filter(fits);
  return fitting.length > 0 ? fitting : [targets[0]];
}
