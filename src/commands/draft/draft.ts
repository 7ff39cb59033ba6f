// A copy of a combat's encounter for a command to change, brought up to date with the documents.
import { copyOfEncounter } from "../../data/combat.ts";
import { actorOf, isOut, membersOf, rankOf, type Member } from "../../data/combatant.ts";
import type { SentEvent } from "../../data/encounter-events.ts";
import { poolHistory } from "../../data/history.ts";
import { chargeMoves } from "../../data/moves.ts";
import type { Step } from "../../engine/operation.ts";
import {
  compareRanks,
  isRunning,
  setRoster,
  type Encounter,
  type Entrant,
  type Fighter,
  type Rank,
} from "../../rules/encounter/index.ts";
import { fallsIn } from "../../rules/history/index.ts";
import { isFallen } from "../../rules/index.ts";

export interface Draft {
  combat: Combat.Stored;
  state: Encounter;
  events: SentEvent[];
  /** New places in the order, by combatant id, to be written first. */
  ranks: Map<string, Rank>;
  /** What else is to be written once the encounter has been. */
  steps: Step[];
}

export function rankIn({ ranks }: Draft, combatant: Member): Rank {
  return ranks.get(combatant.id) ?? rankOf(combatant);
}

function entrantOf(combatant: Member, fighter: Fighter | undefined): Entrant {
  const { id } = combatant;
  const actor = actorOf(combatant);
  const defeated = isOut(combatant);
  const hasLostTurn = fighter?.turn.status === "missed" || fighter?.otherTurn?.status === "missed";
  if (!defeated && !hasLostTurn) return { id, defeated };
  const falls = actor ? fallsIn(poolHistory(actor, "hp")) : [];
  return { id, defeated, falls, fall: actor && isFallen(actor.system.hp) ? falls.at(-1) : null };
}

/** Feeds the machine who is in the combat now. A latecomer joins once they have a place in the order. */
export function syncRoster(draft: Draft): void {
  const { combat, state, ranks } = draft;
  const members = combat.turns.map(({ id }) => membersOf(combat).get(id ?? "")).filter((each) => each !== undefined);
  if (ranks.size > 0) members.sort((a, b) => compareRanks(rankIn(draft, a), rankIn(draft, b)));
  const isPlaced = (combatant: Member): boolean =>
    state.phase !== "fight" || combatant.id in state.fighters || rankIn(draft, combatant).initiative !== null;
  const roster = members.filter(isPlaced).map((combatant) => entrantOf(combatant, state.fighters[combatant.id]));
  draft.events.push(...setRoster(state, roster));
}

export function draftOf(combat: Combat.Stored): Draft {
  const draft: Draft = { combat, state: copyOfEncounter(combat), events: [], ranks: new Map(), steps: [] };
  if (isRunning(draft.state)) for (const combatant of membersOf(combat)) chargeMoves(draft.state, combatant);
  syncRoster(draft);
  return draft;
}

export function addEvent({ state, events }: Draft, event: Omit<SentEvent, "round" | "serial">): void {
  events.push({ ...event, round: state.round, serial: ++state.serial });
}
