import type { Plan, Step, StepKind } from "../operation.ts";
import { actorSteps } from "./actor.ts";
import { cardSteps } from "./card.ts";
import { combatSteps } from "./combat.ts";
import { discardSteps } from "./discard.ts";
import { costSteps, encounterSteps } from "./encounter.ts";
import { itemSteps } from "./item.ts";
import { newStackSteps } from "./new-stack.ts";
import { worldSteps } from "./world.ts";

const KINDS: Record<Step["kind"], StepKind<Step>> = {
  pool: actorSteps,
  effect: actorSteps,
  lesson: actorSteps,
  time: actorSteps,
  earnings: actorSteps,
  newStack: newStackSteps,
  quantity: itemSteps,
  uses: itemSteps,
  itemFields: itemSteps,
  item: itemSteps,
  post: cardSteps,
  revise: cardSteps,
  discard: discardSteps,
  encounter: encounterSteps,
  cost: costSteps,
  newCombat: combatSteps,
  endCombat: combatSteps,
  join: combatSteps,
  ranks: combatSteps,
  setting: worldSteps,
  clock: worldSteps,
};

export function kindOf({ kind }: Step): StepKind<Step> {
  return KINDS[kind];
}

export const documentOf = (step: Step): string => kindOf(step).document(step);

/** Whether this user could make all of the plan's writes by hand. */
export function isOpenTo(user: User, { stages }: Plan): boolean {
  return user.isGM || stages.flat().every((step) => kindOf(step).isOpenTo?.(user, step));
}
