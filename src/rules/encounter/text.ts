// An encounter as it is stored. Each change sends all of it to every client, so a fighter and a turn leave out what is
// as usual. The usual values are therefore part of the world's format.
import { freshTurn, type Encounter, type Fighter, type Turn } from "./state.ts";

type StoredTurn = Partial<Omit<Turn, "counted">> & { counted?: Partial<Turn["counted"]> };
type StoredFighter = Partial<Omit<Fighter, "turn" | "otherTurn">> & { turn: StoredTurn; otherTurn?: StoredTurn | null };
type Stored = Omit<Encounter, "fighters"> & { fighters: Record<string, StoredFighter> };

const { counted: USUAL_COUNTS, ...USUAL_TURN } = freshTurn(true);
const USUAL_FIGHTER = { defeated: false, fall: null, firstRound: 1, booked: [], skill: 0, skillExpiring: false };

/** In the order of `usual`, since encounters are compared as text. */
function unusual<T extends object>(values: T, usual: Partial<T>): Partial<T> {
  const kept: Partial<T> = {};
  for (const key in usual) {
    const value = values[key];
    if (Array.isArray(value) ? value.length > 0 : value !== usual[key]) kept[key] = value;
  }
  return kept;
}

function storedTurn(turn: Turn): object {
  const counted = unusual(turn.counted, USUAL_COUNTS);
  return Object.assign(unusual(turn, USUAL_TURN), Object.keys(counted).length > 0 && { counted });
}

function storedFighter(fighter: Fighter): object {
  const { arrivedIn, group, turn, otherTurn } = fighter;
  const rest = { arrivedIn, group, turn: storedTurn(turn), otherTurn: otherTurn ? storedTurn(otherTurn) : undefined };
  return Object.assign(unusual(fighter, USUAL_FIGHTER), rest);
}

export function encounterText(state: Encounter): string {
  const fighters: Record<string, object> = {};
  for (const [id, fighter] of Object.entries(state.fighters)) fighters[id] = storedFighter(fighter);
  return JSON.stringify({ ...state, fighters });
}

function readTurn(stored: StoredTurn): Turn {
  const turn = freshTurn(true);
  const counted = Object.assign(turn.counted, stored.counted);
  return Object.assign(turn, stored, { counted });
}

function readFighter(stored: StoredFighter): Fighter {
  const turns = { turn: readTurn(stored.turn), otherTurn: stored.otherTurn ? readTurn(stored.otherTurn) : null };
  return Object.assign({ ...USUAL_FIGHTER, booked: [] }, stored, turns);
}

export function readEncounter(text: string): Encounter {
  const stored: Stored = JSON.parse(text);
  const fighters: Encounter["fighters"] = {};
  for (const [id, fighter] of Object.entries(stored.fighters)) fighters[id] = readFighter(fighter);
  return { ...stored, fighters };
}
