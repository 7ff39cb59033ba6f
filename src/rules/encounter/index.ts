export * from "./ahead.ts";
export { actionsToCover, type Budget, budgetOf, moveCost } from "./budget.ts";
export { copyEncounter } from "./copy.ts";
export * from "./corrections.ts";
export { type TimeChange, timeChanges } from "./counting.ts";
export type { EncounterEvent, EventType, TurnRefusal, Transition } from "./events.ts";
export { formGroup, groupIds, isNewcomer, leaveGroup } from "./groups.ts";
export * from "./heroic.ts";
export * from "./initiative.ts";
export * from "./jumps.ts";
export * from "./pace.ts";
export * from "./roster.ts";
export * from "./spends.ts";
export * from "./start.ts";
export { previousRound, stepBack } from "./steps-back.ts";
export {
  activeId,
  activeIds,
  createEncounter,
  type Defeat,
  type Encounter,
  type Fighter,
  freshTurn,
  type Spend,
  type Turn,
  hasTurnLeft,
  inHeroicTurn,
  inNewHeroicTurn,
  isActive,
  isRunning,
  openTurns,
  type TurnStats,
  type SceneModifier,
  type Standing,
  standingOf,
  turnKey,
} from "./state.ts";
export { encounterText, readEncounter } from "./text.ts";
export { endTurn, stillToAct } from "./turns.ts";
