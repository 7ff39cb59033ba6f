// U4: going back to a turn as it was at its end. Each turn remembers what it spent and fired, so nothing is repeated.
import { uncount, uncountEnd } from "./counting.ts";
import { emit, type EncounterEvent, type Transition } from "./events.ts";
import {
  activeId,
  type Encounter,
  type Fighter,
  fighterOf,
  inNewHeroicTurn,
  isRunning,
  sharersOf,
  sharesTurn,
  type Turn,
} from "./state.ts";
import { openTurn, swapRounds } from "./turns.ts";

/** Null if that round is not kept, or play cannot go back to this combatant's turn in it. */
function closedTurn(state: Encounter, round: number, id: string): Turn | null {
  const fighter = fighterOf(state, id);
  const earlierKept = round === state.round - 1 && state.round === state.latestRound;
  const turn = round === state.round ? fighter.turn : earlierKept ? fighter.otherTurn : null;
  const isClosed = turn?.status === "ended" || turn?.status === "skipped" || turn?.status === "restored";
  // One who had acted before they were grouped has no turn apart from the group's, which is still open.
  const isShared = turn === fighter.turn && sharesTurn(state, id, state.stack[0] ?? null);
  return isClosed && !isShared && !fighter.defeated ? turn : null;
}

/** The turns that were open when this one ended, the paused ones first. */
function stackUnder(state: Encounter, id: string): string[] {
  const chain = new Set([id]);
  // A Set's loop also visits what is added on the way.
  for (const each of chain) chain.add(state.fighters[each]?.turn.over ?? each);
  const isInPlay = (fighter?: Fighter): boolean => fighter?.defeated === false && fighter.turn.status !== "missed";
  const sharers = [...chain].toReversed().flatMap((each) => sharersOf(state, each));
  return [...new Set(sharers)].filter((each) => isInPlay(state.fighters[each]));
}

/** Makes a turn one that is still to come, as of the closing `time`. */
function putAhead(fighter: Fighter, time: number): void {
  const { turn } = fighter;
  if (turn.status === "missed") {
    // It stays lost. If it was open when its combatant fell, that was no change of turn.
    if (turn.counted.whole === "yes") uncount(fighter);
    turn.closedAt = 0;
    return;
  }
  if (!turn.heroic || turn.counted.end !== "yes" || turn.endedAt > time) uncount(fighter);
  turn.status = "waiting";
}

function leaveRound(state: Encounter): void {
  for (const fighter of Object.values(state.fighters)) {
    // Turns that were played stay played, so that going forward returns to where play was.
    if (fighter.turn.status === "ended") uncount(fighter);
    else if (fighter.turn.status !== "skipped") putAhead(fighter, 0);
  }
  state.stack = [];
  swapRounds(state, state.round - 1);
  if (state.round > 0) return;
  const place = (id: string): number => fighterOf(state, id).turn.closedAt || state.serial + 1;
  state.phase = "surprise";
  state.order = state.order.toSorted((a, b) => place(a) - place(b));
}

function reopen(state: Encounter, id: string): EncounterEvent[] {
  const { closedAt, begun } = fighterOf(state, id).turn;
  const stack = stackUnder(state, id);
  for (const [other, fighter] of Object.entries(state.fighters)) {
    const { turn } = fighter;
    if (!stack.includes(other)) {
      const isLater = turn.closedAt > closedAt || stack.some((each) => sharesTurn(state, each, other));
      if (turn.status === "open" || (turn.status !== "waiting" && isLater)) putAhead(fighter, closedAt);
      continue;
    }
    if (!turn.heroic || turn.endedAt >= closedAt) uncountEnd(fighter);
  }
  const events: EncounterEvent[] = [];
  state.stack = [];
  state.rewound = true;
  for (const each of stack) openTurn(state, each, events);
  if (begun) emit(state, events, "turnResumed", id);
  return events;
}

/** Whether it was played within this heroic turn, and not within the turn that the same combatant had ended. */
function interrupted(state: Encounter, id: string, heroic: string): boolean {
  const isLater = fighterOf(state, id).turn.declaredAt > fighterOf(state, heroic).turn.declaredAt;
  return isLater && stackUnder(state, id).includes(heroic);
}

function goBack(state: Encounter, round: number, id: string | undefined): Transition {
  const active = activeId(state);
  // A Heroic Action that is being played for the first time is ended or taken back instead.
  if (active !== null && inNewHeroicTurn(state)) {
    if (id === undefined || round !== state.round || !interrupted(state, id, active)) return "heroicOpen";
  }
  if (id === undefined) return "noEarlierTurn";
  if (round < state.round) leaveRound(state);
  return reopen(state, id);
}

function lastClosed(state: Encounter, round: number): string | undefined {
  const time = (id: string): number => closedTurn(state, round, id)?.closedAt ?? 0;
  return state.order.filter(time).toSorted((a, b) => time(b) - time(a))[0];
}

/** To the turn that closed last, as far as the start of the previous round. */
export function stepBack(state: Encounter): Transition {
  if (!isRunning(state)) return "notRunning";
  const inThisRound = lastClosed(state, state.round);
  if (inThisRound !== undefined) return goBack(state, state.round, inThisRound);
  return goBack(state, state.round - 1, lastClosed(state, state.round - 1));
}

/** One who acted in a Heroic Action has no turn in their own slot. */
const playedInSlot = (state: Encounter, round: number, id: string): boolean =>
  closedTurn(state, round, id)?.heroic === false;

export function jumpBack(state: Encounter, round: number, id: string): Transition {
  return goBack(state, round, playedInSlot(state, round, id) ? id : undefined);
}

export function previousRound(state: Encounter): Transition {
  if (!isRunning(state)) return "notRunning";
  const round = state.round - 1;
  const time = (id: string): number => closedTurn(state, round, id)?.closedAt ?? 0;
  const [first] = state.order.filter((id) => playedInSlot(state, round, id)).toSorted((a, b) => time(a) - time(b));
  return goBack(state, round, first);
}
