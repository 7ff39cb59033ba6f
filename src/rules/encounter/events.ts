import type { Encounter } from "./state.ts";

export type EventType =
  | "combatStarted"
  | "roundStarted"
  /** Once a round for each combatant (E19). It ends their surprise (C9). */
  | "turnStarted"
  /** Once a round, for each turn that started. */
  | "turnEnded"
  /** Instead of those two, when the slot of a defeated combatant goes by. */
  | "slotPassed"
  /** This and `turnResumed` name one member for a whole group. */
  | "turnPaused"
  | "heroicDeclared"
  /** Play is back in a turn that had started: after a Heroic Action, or a step back or forward. */
  | "turnResumed"
  /** E22: nobody can act in this round or the next. */
  | "stalled"
  | "combatEnded";

export interface EncounterEvent {
  type: EventType;
  /** Null for an event of the whole encounter. */
  combatant: string | null;
  round: number;
  serial: number;
}

export type TurnRefusal =
  | "notRunning"
  | "alreadyRunning"
  | "notInCombat"
  | "noCombatants"
  | "noAmbushers"
  | "nobodyCanAct"
  | "only2d10"
  | "onlyD6"
  | "defeated"
  | "notYourTurn"
  | "turnPaused"
  | "noTurnLeft"
  | "noActions"
  | "noManeuver"
  | "tooFar"
  | "needsWholeMove"
  | "prone"
  | "grappled"
  | "surpriseRound"
  | "ownTurn"
  | "justJoined"
  | "heroicSpent"
  | "alreadyActed"
  | "noActionToTake"
  | "interruptOnly"
  | "heroicOpen"
  | "cannotWithdraw"
  | "noEarlierTurn"
  | "groupOfOne"
  | "notGrouped";

export type Transition = EncounterEvent[] | TurnRefusal;

export function emit(state: Encounter, events: EncounterEvent[], type: EventType, combatant: string | null): void {
  events.push({ type, combatant, round: state.round, serial: ++state.serial });
}
