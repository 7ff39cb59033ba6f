// A8: a hit can be answered until the next turn starts. Outside a fight, where there are no turns, until the next attack.
import { derivedId } from "../foundry/ids.ts";
import { findActor } from "../foundry/lookup.ts";
import { turnKey, type Encounter } from "../rules/encounter/index.ts";
import type { ActionData } from "./card/action.ts";
import { cardOf } from "./card/model.ts";
import { encounterOf, runningCombats } from "./combat.ts";
import { fightOf } from "./slot.ts";

/** It counts the round's heroic turns, since a turn that resumes after one is not the same moment. */
export function turnMark(combat: Combat, state: Encounter): string {
  const heroic = Object.values(state.fighters).filter(({ turn }) => turn.heroic).length;
  return derivedId(combat.id, turnKey(state), heroic);
}

/** Every open card asks on each redraw. A stored encounter is replaced, and never changed, so its mark holds. */
const marks = new WeakMap<Encounter, string>();

function currentMark(combat: Combat): string {
  const state = encounterOf(combat);
  const mark = marks.get(state) ?? turnMark(combat, state);
  marks.set(state, mark);
  return mark;
}

/** That of the first of these who is in a fight, or blank. */
export function turnMarkAmong(actors: readonly Actor[]): string {
  const fighter = actors.find((actor) => fightOf(actor));
  const slot = fighter && fightOf(fighter);
  return slot ? currentMark(slot.combat) : "";
}

const isAttack = (message: ChatMessage): boolean => cardOf(message, "action")?.data.turn !== undefined;

/** The turn bar asks on each redraw, so the log is read again only once it has changed. */
let known: { size: number; attack: ChatMessage | undefined } | null = null;

function lastAttack(): ChatMessage | undefined {
  // A new message is drawn before its hook is called, so the size is checked too.
  const { size } = game.messages;
  if (known?.size !== size) known = { size, attack: game.messages.contents.findLast(isAttack) };
  return known.attack;
}

export function watchAttacks(): void {
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, () => {
      known = null;
    });
  }
}

export function isOpenToReactions(message: ChatMessage, { stage, turn, targets }: ActionData): boolean {
  if (stage !== "rolled" || turn === undefined) return false;
  if (turn) return runningCombats().some((combat) => currentMark(combat) === turn);
  const actors = targets.flatMap(({ actor }) => findActor(actor) ?? []);
  return lastAttack() === message && !turnMarkAmong(actors);
}
