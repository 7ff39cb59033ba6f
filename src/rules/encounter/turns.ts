// How play goes forward: to the paused turn, else to the first slot still waiting, else to the next round.
import { countEnd, countStart, recount } from "./counting.ts";
import { emit, type EncounterEvent, type Transition } from "./events.ts";
import {
  activeId,
  activeIds,
  type Encounter,
  type Fighter,
  fighterOf,
  freshTurn,
  hasJoined,
  isAhead,
  isRunning,
  openTurns,
  sharersOf,
  sharesTurn,
  type Turn,
} from "./state.ts";

export function openTurn(state: Encounter, id: string, events: EncounterEvent[]): void {
  const fighter = fighterOf(state, id);
  state.stack.push(id);
  fighter.turn.status = "open";
  countStart(fighter);
  if (fighter.turn.begun) return;
  fighter.turn.begun = true;
  emit(state, events, "turnStarted", id);
}

export function closeTurn(state: Encounter, id: string, events: EncounterEvent[]): void {
  const fighter = fighterOf(state, id);
  const { turn } = fighter;
  if (activeId(state) === id) state.stack.pop();
  else state.stack.splice(state.stack.indexOf(id), 1);
  turn.status = fighter.defeated ? "missed" : "ended";
  turn.lostTo = fighter.fall;
  turn.closedAt = ++state.serial;
  countEnd(fighter);
  if (turn.finished) return;
  turn.finished = true;
  emit(state, events, "turnEnded", id);
}

export function passSlot(state: Encounter, id: string, events: EncounterEvent[]): void {
  const fighter = fighterOf(state, id);
  const { turn } = fighter;
  // A turn that was played before the GM stepped back is not lost, and one that was lost keeps its cause.
  const wasPlayed = turn.status === "waiting" && turn.counted.end !== "no";
  if (turn.status !== "missed") turn.lostTo = fighter.fall;
  turn.status = wasPlayed ? "ended" : "missed";
  turn.closedAt = ++state.serial;
  recount(fighter);
  if (turn.begun) return;
  turn.begun = turn.finished = true;
  turn.counted.whole = "yes";
  emit(state, events, "slotPassed", id);
}

/** Moves between the two rounds that are kept. */
export function swapRounds(state: Encounter, round: number): void {
  state.round = round;
  for (const fighter of Object.values(state.fighters)) {
    const left = fighter.turn;
    fighter.turn = fighter.otherTurn ?? freshTurn(state.kind === "2d10" && hasJoined(state, fighter));
    fighter.otherTurn = left;
  }
}

export function startRound(state: Encounter, round: number, events: EncounterEvent[]): void {
  if (round <= state.latestRound) {
    swapRounds(state, round);
    for (const fighter of Object.values(state.fighters)) if (fighter.turn.status === "ended") recount(fighter);
    return;
  }
  state.rewound = false;
  state.round = state.latestRound = round;
  for (const id of state.order) {
    const fighter = fighterOf(state, id);
    fighter.otherTurn = fighter.turn;
    fighter.turn = freshTurn(state.kind === "2d10");
  }
  emit(state, events, "roundStarted", null);
}

export function anyoneStands(state: Encounter): boolean {
  return state.order.some((id) => !fighterOf(state, id).defeated);
}

/** The GM has stepped back to before it. One that was lost to a fall stays lost. */
const isSteppedPast = ({ status, closedAt }: Turn): boolean =>
  status === "waiting" || (status === "missed" && closedAt === 0);

/** U4: opens the first of the heroic turns that paused this one, and that the GM has stepped back past. */
function replayHeroic(state: Encounter, paused: string, events: EncounterEvent[]): boolean {
  if (!state.rewound) return false;
  const heroes = Object.entries(state.fighters)
    .filter(([, { turn }]) => sharesTurn(state, paused, turn.over) && isSteppedPast(turn))
    .toSorted(([, a], [, b]) => a.turn.declaredAt - b.turn.declaredAt);
  return heroes.some(([id]) => !state.stack.includes(id) && enterTurn(state, id, events));
}

/** Such a heroic turn comes with the turn that it paused, and not in its own slot. */
function comesWithAnother(state: Encounter, turn: Turn): boolean {
  if (!isSteppedPast(turn) || turn.over === null) return false;
  return sharersOf(state, turn.over).some((id) => {
    const paused = state.fighters[id];
    return paused !== undefined && (isAhead(paused.turn) || isSteppedPast(paused.turn));
  });
}

/** Play goes by the turn that they ended before their Heroic Action. */
function recountPassed(state: Encounter, fighter: Fighter): void {
  if (!fighter.turn.hadEnded || fighter.turn.counted.end !== "undone") return;
  recount(fighter);
  fighter.turn.endedAt = ++state.serial;
}

/** Those who have yet to play their share of this combatant's turn, and can. */
function readyFor(state: Encounter, id: string): string[] {
  return sharersOf(state, id).filter((each) => {
    const { turn, defeated } = fighterOf(state, each);
    return isAhead(turn) && !defeated;
  });
}

/** M1: a member who becomes able to act while the group's turn is open has a share in it. */
export function admitToOpenTurn(state: Encounter, events: EncounterEvent[]): void {
  const [first] = state.stack;
  if (first === undefined || fighterOf(state, first).group === undefined) return;
  const heroic = state.stack.splice(openTurns(state)[0]?.length ?? 0);
  for (const id of readyFor(state, first)) openTurn(state, id, events);
  state.stack.push(...heroic);
}

/**
 * Opens the turn, or goes past one that cannot be played. Gives whether anyone now acts.
 * Play goes past a group's defeated members after its turn, so one who is healed during it still acts.
 */
function enterTurn(state: Encounter, id: string, events: EncounterEvent[]): boolean {
  const fighter = fighterOf(state, id);
  const { turn } = fighter;
  recountPassed(state, fighter);
  const ready = readyFor(state, id);
  if (ready.length > 0) {
    const resumed = ready.findLast((each) => fighterOf(state, each).turn.begun);
    for (const each of ready) openTurn(state, each, events);
    if (!replayHeroic(state, id, events) && resumed !== undefined) emit(state, events, "turnResumed", resumed);
    return true;
  }
  if (turn.status === "missed") {
    passSlot(state, id, events);
    return replayHeroic(state, id, events);
  }
  if (replayHeroic(state, id, events)) return true;
  passSlot(state, id, events);
  return false;
}

function enterNextSlot(state: Encounter, events: EncounterEvent[]): boolean {
  for (const id of state.order) {
    const fighter = fighterOf(state, id);
    const { turn } = fighter;
    if (!hasJoined(state, fighter)) continue;
    if (comesWithAnother(state, turn)) recountPassed(state, fighter);
    else if ((isAhead(turn) || isSteppedPast(turn)) && enterTurn(state, id, events)) return true;
  }
  return false;
}

/** Finds who acts now, once the active turn is closed. */
export function playOn(state: Encounter, events: EncounterEvent[]): EncounterEvent[] {
  const paused = activeId(state);
  if (paused !== null) {
    if (!replayHeroic(state, paused, events)) emit(state, events, "turnResumed", paused);
  } else if (!anyoneStands(state)) emit(state, events, "stalled", null);
  else {
    while (state.phase !== "initiative" && !enterNextSlot(state, events)) {
      if (state.phase === "surprise") state.phase = "initiative";
      else startRound(state, state.round + 1, events);
    }
  }
  return events;
}

export function endTurn(state: Encounter): Transition {
  if (state.stack.length === 0) return isRunning(state) ? "nobodyCanAct" : "notRunning";
  const events: EncounterEvent[] = [];
  for (const id of activeIds(state)) closeTurn(state, id, events);
  return playOn(state, events);
}

/** Whose slots are still to be played this round. */
export function stillToAct(state: Encounter): string[] {
  return state.order.filter((id) => {
    const fighter = fighterOf(state, id);
    return isAhead(fighter.turn) && !fighter.defeated && hasJoined(state, fighter);
  });
}
