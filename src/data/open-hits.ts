// A8: a hit can be answered until the next turn starts. Outside a fight, where there are no turns, until the next attack.
import { turnKey, type Encounter } from "../rules/encounter/index.ts";
import { cardOf } from "./card/model.ts";
import { encounterOf, runningCombats } from "./combat.ts";
import { fightOf } from "./slot.ts";
import { findActor } from "../foundry/lookup.ts";
import type { ActionData } from "./card/action.ts";

/** It counts the round's heroic turns, since a turn that resumes after one is not the same moment. */
export function turnMark(combat: Combat, state: Encounter = encounterOf(combat)): string {
  const heroic = Object.values(state.fighters).filter(({ turn }) => turn.heroic).length;
  return [combat.id, turnKey(state), heroic].join();
}

/** That of the first of these who is in a fight, or blank. */
export function turnMarkAmong(actors: readonly Actor[]): string {
  const fighter = actors.find((actor) => fightOf(actor));
  const slot = fighter && fightOf(fighter);
  return slot ? turnMark(slot.combat, slot.state) : "";
}

const isAttack = (message: ChatMessage): boolean => cardOf(message, "action")?.data.turn !== undefined;

export function isOpenToReactions(message: ChatMessage, { stage, turn, targets }: ActionData): boolean {
  if (stage !== "rolled" || turn === undefined) return false;
  if (turn) return runningCombats().some((combat) => turnMark(combat) === turn);
  const actors = targets.flatMap(({ actor }) => findActor(actor) ?? []);
  return game.messages.contents.findLast(isAttack) === message && !turnMarkAmong(actors);
}
