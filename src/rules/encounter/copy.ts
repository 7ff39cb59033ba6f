// Every check of a cost works on a copy of the encounter, and this is several times as quick as parsing it again.
import type { Encounter, Fighter, Spend, Turn } from "./state.ts";

const copySpends = (spends: readonly Spend[]): Spend[] => spends.map((spend) => ({ ...spend }));

const copyTurn = (turn: Turn): Turn => ({ ...turn, counted: { ...turn.counted }, spends: copySpends(turn.spends) });

function copyFighter(fighter: Fighter): Fighter {
  const { turn, otherTurn, booked } = fighter;
  return { ...fighter, turn: copyTurn(turn), otherTurn: otherTurn && copyTurn(otherTurn), booked: copySpends(booked) };
}

/** It shares nothing with the original, and keeps the order of its keys, since encounters are compared as text. */
export function copyEncounter(state: Encounter): Encounter {
  const fighters: Encounter["fighters"] = {};
  for (const [id, fighter] of Object.entries(state.fighters)) fighters[id] = copyFighter(fighter);
  const copy = { ...state, fighters, order: [...state.order], stack: [...state.stack] };
  copy.modifiers = state.modifiers.map((modifier) => ({ ...modifier, kinds: [...modifier.kinds] }));
  if (state.tookPart) {
    copy.tookPart = Object.fromEntries(
      Object.entries(state.tookPart).map(([actor, won]) => [actor, won && { ...won }]),
    );
  }
  return copy;
}
