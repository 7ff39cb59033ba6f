// What is left is never stored: it is the turn's allowance less its list of spends.
import { type Encounter, fighterOf, hasTurnLeft, type TurnStats, type Spend, type Turn } from "./state.ts";

export interface Budget {
  actions: number;
  meters: number;
}

/** E3, E4, E15, C2. Where there are no extra actions, an effect can still take the one action away (A5). */
export function actionAllowance(state: Encounter, stats: TurnStats, heroic: boolean): number {
  if (state.kind === "d6" || state.phase === "surprise") return stats.extraActions < 0 ? 0 : 1;
  return Math.max(0, (heroic ? 1 : 2) + stats.extraActions);
}

export function actionsIn(spends: readonly Spend[]): number {
  let actions = 0;
  for (const spend of spends) actions += spend.actions;
  return actions;
}

/** Below zero when the actor's means have shrunk since the spends, as is `meterBalance`. */
export function actionBalance(state: Encounter, turn: Turn, stats: TurnStats): number {
  return actionAllowance(state, stats, turn.heroic) + turn.addedActions - actionsIn(turn.spends);
}

export function wholeMoves(turn: Turn): number {
  return turn.spends.reduce((moves, spend) => moves + spend.moves, 1);
}

/** To the centimetre, so that sums of decimals compare as they read. */
export function roundMeters(meters: number): number {
  return Math.round(meters * 100) / 100;
}

export function meterBalance(turn: Turn, stats: TurnStats): number {
  const spent = turn.spends.reduce((meters, spend) => meters + spend.meters, 0);
  return roundMeters(wholeMoves(turn) * stats.movement + turn.addedMeters - spent);
}

/** What this combatant can still spend in this round's turn. Nothing is banked (E4). */
export function budgetOf(state: Encounter, id: string, stats: TurnStats): Budget {
  if (!hasTurnLeft(state, id)) return { actions: 0, meters: 0 };
  const { turn, booked } = fighterOf(state, id);
  const owed = turn.begun ? 0 : actionsIn(booked);
  return {
    actions: Math.max(actionBalance(state, turn, stats) - owed, 0),
    meters: state.kind === "d6" ? 0 : Math.max(meterBalance(turn, stats), 0),
  };
}

/** E8: how many actions would buy the moves that this cost needs. Infinite for one who cannot move at all. */
export function actionsToCover(cost: number, metersLeft: number, limit: number): number {
  const short = roundMeters(cost - metersLeft);
  if (short <= 0) return 0;
  return limit > 0 ? Math.ceil(short / limit) : Infinity;
}

/** E9: crawling costs 2 m a metre. */
export function moveCost(meters: number, stats: TurnStats): number {
  return roundMeters(stats.prone ? meters * 2 : meters);
}
