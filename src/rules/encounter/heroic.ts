// E14–E20: a Heroic Action opens its declarer's turn on top of the active one.
import { actionAllowance, actionBalance, actionsIn, meterBalance } from "./budget.ts";
import { payBooked, uncount } from "./counting.ts";
import { emit, type EncounterEvent, type TurnRefusal, type Transition } from "./events.ts";
import { handOverPauses } from "./groups.ts";
import {
  activeId,
  type Encounter,
  fighterOf,
  hasJoined,
  inHeroicTurn,
  isAhead,
  type TurnStats,
  type Turn,
} from "./state.ts";
import { admitToOpenTurn, openTurn, playOn } from "./turns.ts";

function declaredAnything(turn: Turn): boolean {
  return turn.spends.some((spend) => !spend.offTurn);
}

/** What not even a GM can go past. */
function impossibility(state: Encounter, id: string): TurnRefusal | null {
  const fighter = state.fighters[id];
  if (!fighter) return "notInCombat";
  if (state.kind !== "2d10") return "only2d10";
  if (state.phase !== "fight") return state.phase === "setup" ? "notRunning" : "surpriseRound";
  if (fighter.defeated) return "defeated";
  if (fighter.turn.status === "open") return "ownTurn";
  return hasJoined(state, fighter) ? null : "justJoined";
}

/** E16: why this combatant can neither declare nor interrupt now. */
export function heroicRefusal(state: Encounter, id: string, stats: TurnStats): TurnRefusal | null {
  const impossible = impossibility(state, id);
  if (impossible) return impossible;
  const { turn, booked } = fighterOf(state, id);
  if (!turn.holdsHeroic) return "heroicSpent";
  if (turn.heroic || declaredAnything(turn)) return "alreadyActed";
  const actions = actionAllowance(state, stats, true) + turn.addedActions - actionsIn([...turn.spends, ...booked]);
  return actions < 1 || turn.status === "missed" ? "noActionToTake" : null;
}

function turnsOver(state: Encounter, id: string): Turn[] {
  return Object.values(state.fighters).flatMap(({ turn }) => (turn.over === id ? turn : []));
}

/**
 * U4: a combatant has one turn a round to step back to, and from now on it is the heroic one. So the Heroic Actions
 * that paused the turn which they ended count as declared just after it, in the next.
 */
function vacateEndedTurn(state: Encounter, id: string): void {
  const { turn } = fighterOf(state, id);
  const [next] = Object.entries(state.fighters)
    .filter(
      ([, { turn: other }]) =>
        !isAhead(other) && other.status !== "open" && !other.heroic && other.closedAt > turn.closedAt,
    )
    .toSorted(([, a], [, b]) => a.turn.closedAt - b.turn.closedAt);
  for (const heroic of turnsOver(state, id)) {
    heroic.over = next?.[0] ?? state.stack[0] ?? null;
    turn.closedAt = turn.endedAt = Math.min(turn.closedAt, heroic.declaredAt);
  }
}

export function declareHeroic(
  state: Encounter,
  id: string,
  stats: TurnStats,
  { interrupt = false, force = false }: { interrupt?: boolean; force?: boolean } = {},
): Transition {
  const refusal = heroicRefusal(state, id, stats);
  if (refusal && (!force || impossibility(state, id))) return refusal;
  if (inHeroicTurn(state) && !interrupt) return "interruptOnly";

  const fighter = fighterOf(state, id);
  const { turn } = fighter;
  handOverPauses(state, id);
  if (turn.status === "ended") vacateEndedTurn(state, id);
  turn.heroic = true;
  turn.over = activeId(state);
  turn.declaredAt = ++state.serial;
  turn.hadEnded = turn.counted.end === "yes";
  turn.holdsHeroic = false;
  payBooked(fighter);
  if (refusal) {
    // The GM allows it, so it comes with a heroic turn's budget whatever was spent before.
    turn.addedActions += Math.max(actionAllowance(state, stats, true), 1) - actionBalance(state, turn, stats);
    turn.addedMeters += stats.movement - meterBalance(turn, stats);
  }
  const events: EncounterEvent[] = [];
  emit(state, events, "turnPaused", activeId(state));
  emit(state, events, "heroicDeclared", id);
  openTurn(state, id, events);
  return events;
}

/** E7: the GM takes back the active Heroic Action, if nothing has been done with it. */
export function withdrawHeroic(state: Encounter): Transition {
  const id = activeId(state);
  if (id === null) return "cannotWithdraw";
  const fighter = fighterOf(state, id);
  const { turn } = fighter;
  if (!turn.heroic || declaredAnything(turn)) return "cannotWithdraw";
  state.stack.pop();
  for (const nested of turnsOver(state, id)) nested.over = turn.over;
  if (turn.hadEnded) turn.closedAt = turn.endedAt;
  else uncount(fighter);
  turn.status = turn.hadEnded ? "ended" : "waiting";
  turn.heroic = turn.hadEnded = false;
  turn.over = null;
  turn.holdsHeroic = true;
  const events: EncounterEvent[] = [];
  admitToOpenTurn(state, events);
  return playOn(state, events);
}
