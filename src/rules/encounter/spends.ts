// Every spend has an id: a repeated one does nothing, and `refund` takes it back. A GM's `force` goes ahead where
// the rules refuse, and takes only what there is to take.
import type { TurnRefusal, Transition } from "./events.ts";
import {
  actionAllowance,
  actionBalance,
  actionsIn,
  actionsToCover,
  meterBalance,
  moveCost,
  wholeMoves,
} from "./budget.ts";
import { type Encounter, type Fighter, isActive, isRunning, type TurnStats, type Spend, type Turn } from "./state.ts";

export interface Cost {
  id: string;
  actions: number;
  /** E6. */
  offTurn?: boolean;
  /** E8: the metres of a Movimento ability, which replace a move. */
  movement?: number | null;
  force?: boolean;
}

export const MOVE_KINDS = ["walk", "buy", "stand", "mount"] as const;

export interface Move {
  id: string;
  /** `walk` is a crawl for the prone; `buy` spends an action on another move; `mount` also dismounts. */
  kind: (typeof MOVE_KINDS)[number];
  meters?: number;
  /** Spend actions on more moves, if this one needs them. */
  buy?: boolean;
  force?: boolean;
  /** It has been made, so its turn pays even if it has been paused or ended since. */
  made?: boolean;
}

function spendLists(fighter: Fighter): Spend[][] {
  return [fighter.turn.spends, fighter.booked, fighter.otherTurn?.spends ?? []];
}

function holds(spends: readonly Spend[] | undefined, id: string): boolean {
  if (spends) for (const spend of spends) if (spend.id === id) return true;
  return false;
}

export function hasSpent(fighter: Fighter, id: string): boolean {
  return holds(fighter.turn.spends, id) || holds(fighter.booked, id) || holds(fighter.otherTurn?.spends, id);
}

function turnRefusal(state: Encounter, id: string, fighter: Fighter): TurnRefusal | null {
  if (fighter.defeated) return "defeated";
  if (isActive(state, id)) return null;
  return fighter.turn.status === "open" ? "turnPaused" : "notYourTurn";
}

function outOfActions(state: Encounter): TurnRefusal {
  return state.kind === "d6" ? "noManeuver" : "noActions";
}

function hasWholeMove(turn: Turn, stats: TurnStats): boolean {
  return wholeMoves(turn) >= 1 && meterBalance(turn, stats) >= stats.movement;
}

function movementAbilityRefusal(turn: Turn, stats: TurnStats): TurnRefusal | null {
  if (stats.grappled) return "grappled";
  if (stats.prone) return "prone";
  return hasWholeMove(turn, stats) ? null : "needsWholeMove";
}

function book(state: Encounter, fighter: Fighter, stats: TurnStats, cost: Cost, actions: number): Transition {
  const left = Math.max(actionAllowance(state, stats, false) - actionsIn(fighter.booked), 0);
  if (actions > left && !cost.force) return outOfActions(state);
  const taken = Math.min(actions, left);
  if (taken > 0) fighter.booked.push({ id: cost.id, actions: taken, meters: 0, moves: 0, offTurn: true });
  return [];
}

export function spend(state: Encounter, id: string, stats: TurnStats, cost: Cost): Transition {
  const fighter = state.fighters[id];
  if (!fighter) return "notInCombat";
  if (!isRunning(state)) return "notRunning";
  if (hasSpent(fighter, cost.id)) return [];
  // C2: whatever it costs in 2d10 combat, it is one manoeuvre.
  const actions = state.kind === "d6" ? Math.min(cost.actions, 1) : cost.actions;
  const outOfTurn = turnRefusal(state, id, fighter);
  if (outOfTurn && cost.offTurn && (!fighter.defeated || cost.force)) return book(state, fighter, stats, cost, actions);
  if (outOfTurn) return cost.force ? [] : outOfTurn;

  const { turn } = fighter;
  const left = Math.max(actionBalance(state, turn, stats), 0);
  const movement = state.kind === "d6" ? null : (cost.movement ?? null);
  if (!cost.force) {
    const refusal = movement === null ? null : movementAbilityRefusal(turn, stats);
    if (refusal) return refusal;
    if (actions > left) return outOfActions(state);
  }
  const moves = movement !== null && hasWholeMove(turn, stats) ? -1 : 0;
  const meters = movement ? -movement : 0;
  turn.spends.push({ id: cost.id, actions: Math.min(actions, left), meters, moves, offTurn: false });
  return [];
}

/** The metres that a move costs, and the actions that would buy what the turn lacks. */
function price(turn: Turn, stats: TurnStats, { kind, meters = 0 }: Move): { meters: number; actions: number } {
  if (kind === "buy") return { meters: 0, actions: 1 };
  if (kind === "stand") return { meters: 0, actions: hasWholeMove(turn, stats) ? 0 : 1 };
  const cost = kind === "mount" ? stats.movement / 2 : moveCost(meters, stats);
  return { meters: cost, actions: cost > 0 ? actionsToCover(cost, meterBalance(turn, stats), stats.movement) : 0 };
}

function moveRefusal(stats: TurnStats, { kind, buy }: Move, needed: number, left: number): TurnRefusal | null {
  if (stats.grappled) return "grappled";
  if (stats.prone && kind === "mount") return "prone";
  if (needed === 0) return null;
  if (kind === "buy") return left > 0 ? null : "noActions";
  if (buy && needed <= left) return null;
  return kind === "stand" ? "needsWholeMove" : "tooFar";
}

/** E8, E9. Movement is not measured in d6 combat (C2). */
export function move(state: Encounter, id: string, stats: TurnStats, request: Move): Transition {
  const fighter = state.fighters[id];
  if (!fighter) return "notInCombat";
  if (!isRunning(state)) return "notRunning";
  if (state.kind === "d6" || hasSpent(fighter, request.id)) return [];
  const outOfTurn = turnRefusal(state, id, fighter);
  if (outOfTurn && (!request.made || fighter.defeated)) return request.force ? [] : outOfTurn;

  const { turn } = fighter;
  const { kind, buy, force } = request;
  const cost = price(turn, stats, request);
  const left = Math.max(actionBalance(state, turn, stats), 0);
  const refusal = moveRefusal(stats, request, cost.actions, left);
  if (refusal && !force) return refusal;
  if (kind === "walk" && cost.meters === 0) return [];

  const actions = buy || kind === "buy" ? Math.min(cost.actions, left) : 0;
  const bought = kind === "buy" ? 1 : actions;
  const available = Math.max(meterBalance(turn, stats) + bought * stats.movement, 0);
  const givesUpMove = kind === "stand" && actions === cost.actions;
  const meters = kind === "stand" && !givesUpMove ? available : Math.min(cost.meters, available);
  turn.spends.push({ id: request.id, actions, meters, moves: bought - (givesUpMove ? 1 : 0), offTurn: false });
  return [];
}

/** E7. A spend older than the previous round is forgotten, and there is nothing to give back. */
export function refund(state: Encounter, id: string, spendId: string): Transition {
  const fighter = state.fighters[id];
  if (!fighter) return "notInCombat";
  for (const spends of spendLists(fighter)) {
    const index = spends.findIndex((each) => each.id === spendId);
    if (index >= 0) spends.splice(index, 1);
  }
  return [];
}
