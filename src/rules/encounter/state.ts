// An encounter is plain JSON. Its transitions change it in place, and change nothing when they refuse.
import type { CombatKind } from "../combats.ts";
import type { Moment } from "../history/effects.ts";
import type { AttackKind } from "../names.ts";
import type { Earnings } from "../rewards.ts";

export interface Spend {
  id: string;
  actions: number;
  /** Negative for the metres that a Movimento ability gives. */
  meters: number;
  /** Whole moves gained (bought with actions) or given up (to stand, or for a Movimento ability). */
  moves: number;
  /** E6: made outside the turn that pays for it. */
  offTurn: boolean;
}

/** Whether a moment of a turn has counted for its combatant's effects. A step back makes it "undone" (U4). */
export type Counted = "no" | "yes" | "undone";

/** One combatant's share of one round. */
export interface Turn {
  /** `skipped`: the GM jumped over it. `missed`: lost to a defeat. `restored`: that defeat was taken back (U3). */
  status: "waiting" | "open" | "ended" | "skipped" | "missed" | "restored";
  /** E19: whether the start- and end-of-turn events have fired. */
  begun: boolean;
  finished: boolean;
  counted: Record<Moment, Counted>;
  /** The encounter's `serial` when it last closed, or 0. Steps back go by this order. */
  closedAt: number;
  /** The same, for the closing that counted as its end: a Heroic Action can open an ended turn again. */
  endedAt: number;
  /** For a missed turn: the fall that took it, or null for a flight or the GM's mark. */
  lostTo: string | null;
  /** C7, for a step back: the X that its end took away, and whether its start had made one due to expire. */
  expiredX: number;
  xWasDue: boolean;
  heroic: boolean;
  /** For a heroic turn: whose turn it paused. Any member stands for a group. */
  over: string | null;
  /** For a heroic turn: the encounter's `serial` when it was declared. Going forward again keeps this order. */
  declaredAt: number;
  /** For a heroic turn: its combatant had ended their own, and that end stands while this one is played. */
  hadEnded: boolean;
  holdsHeroic: boolean;
  spends: Spend[];
  /** The GM's corrections. */
  addedActions: number;
  addedMeters: number;
}

export interface Fighter {
  defeated: boolean;
  /** Names the change of HP that keeps them fallen, if one does. */
  fall: string | null;
  firstRound: number;
  /** For a latecomer: the round in which they came. */
  arrivedIn?: number;
  /** M1: the same for all the members of a group. */
  group?: string;
  turn: Turn;
  /** The previous round's turn; or, after stepping back into that round, the latest round's. */
  otherTurn: Turn | null;
  /** E6: off-turn costs that the next turn will pay. */
  booked: Spend[];
  /** C7: X, and whether a turn has started since it was awarded. */
  skill: number;
  skillExpiring: boolean;
}

export interface SceneModifier {
  name: string;
  value: number;
  kinds: AttackKind[];
}

export interface Encounter {
  kind: CombatKind;
  /** `initiative` is the moment after a surprise round, until `startFight` is given the order. */
  phase: "setup" | "surprise" | "initiative" | "fight";
  /** The surprise round is round 0. */
  round: number;
  /** Ahead of `round` while the GM has stepped back. */
  latestRound: number;
  order: string[];
  fighters: Record<string, Fighter>;
  /** The open turns: the last is active, with those that share it (M1), and the others are paused. */
  stack: string[];
  modifiers: SceneModifier[];
  /** The GM has stepped back since the latest round began, so heroic turns may be waiting to be played again. */
  rewound: boolean;
  /** Counts events and the closing of turns, to give each an id. */
  serial: number;
  /** By actor: those whom the fight's end must reach even if they have been taken out of it (E22, R2). */
  tookPart?: Record<string, Defeat | null>;
}

/** What a defeated monster is worth. */
export interface Defeat extends Earnings {
  name: string;
}

/** What a combatant's actor brings to a turn. It is read anew each time, so that changes apply at once (E18). */
export interface TurnStats {
  extraActions: number;
  movement: number;
  prone?: boolean;
  grappled?: boolean;
}

export function createEncounter(kind: CombatKind): Encounter {
  return {
    kind,
    phase: "setup",
    round: 0,
    latestRound: 0,
    order: [],
    fighters: {},
    stack: [],
    modifiers: [],
    rewound: false,
    serial: 0,
  };
}

export function freshTurn(holdsHeroic: boolean): Turn {
  return {
    status: "waiting",
    begun: false,
    finished: false,
    counted: { start: "no", end: "no", whole: "no" },
    closedAt: 0,
    endedAt: 0,
    lostTo: null,
    expiredX: 0,
    xWasDue: false,
    heroic: false,
    over: null,
    declaredAt: 0,
    hadEnded: false,
    holdsHeroic,
    spends: [],
    addedActions: 0,
    addedMeters: 0,
  };
}

/** For ids taken from the encounter itself. */
export function fighterOf(state: Encounter, id: string): Fighter {
  const fighter = state.fighters[id];
  if (!fighter) throw new Error(`The encounter has no combatant ${id}.`);
  return fighter;
}

export function isRunning(state: Encounter): boolean {
  return state.phase !== "setup";
}

/** In a group's turn, one of its members: `isActive` and `activeIds` know them all. */
export function activeId(state: Encounter): string | null {
  return state.stack.at(-1) ?? null;
}

/** The group whose turn this combatant plays in. A heroic turn is theirs alone. */
function groupTurnOf(state: Encounter, id: string | null): string | undefined {
  const fighter = id === null ? undefined : state.fighters[id];
  return fighter?.turn.heroic ? undefined : fighter?.group;
}

/** Whether this round's turns of the two are one turn. */
export function sharesTurn(state: Encounter, id: string, other: string | null): boolean {
  if (id === other) return true;
  const group = groupTurnOf(state, id);
  return group !== undefined && group === groupTurnOf(state, other);
}

/** All who have a share in this combatant's turn of this round, the combatant included. */
export function sharersOf(state: Encounter, id: string): string[] {
  if (groupTurnOf(state, id) === undefined) return [id];
  return state.order.filter((other) => sharesTurn(state, id, other) && hasJoined(state, fighterOf(state, other)));
}

export function isActive(state: Encounter, id: string): boolean {
  return state.fighters[id]?.turn.status === "open" && sharesTurn(state, id, activeId(state));
}

export function activeIds(state: Encounter): string[] {
  return state.stack.filter((id) => isActive(state, id));
}

/** The stack, with the members of a group's turn together. */
export function openTurns(state: Encounter): string[][] {
  const turns: string[][] = [];
  for (const id of state.stack) {
    const last = turns.at(-1);
    if (last && sharesTurn(state, id, last[0] ?? null)) last.push(id);
    else turns.push([id]);
  }
  return turns;
}

export function hasJoined(state: Encounter, fighter: Fighter): boolean {
  return fighter.firstRound <= state.round;
}

/** Whether going forward stops at it. */
export function isAhead({ status }: Turn): boolean {
  return status === "waiting" || status === "restored";
}

export function inHeroicTurn(state: Encounter): boolean {
  const id = activeId(state);
  return id !== null && fighterOf(state, id).turn.heroic;
}

/** Whether the active turn is a heroic one that has not been ended before, and stepped back to. */
export function inNewHeroicTurn(state: Encounter): boolean {
  const turn = state.fighters[activeId(state) ?? ""]?.turn;
  if (!turn?.heroic) return false;
  const isReplayed = turn.closedAt > turn.declaredAt;
  return !isReplayed;
}

/** Names the active turn, so that a request made in it is not carried out in another. */
export function turnKey(state: Encounter): string {
  const id = activeId(state);
  return [state.round, groupTurnOf(state, id) ?? id, inHeroicTurn(state)].join();
}

export type Standing = "active" | "paused" | "waiting" | "acted" | "nextRound" | "defeated";

/** Whether this round's turn is open or still to come. */
export function hasTurnLeft(state: Encounter, id: string): boolean {
  const standing = standingOf(state, id);
  return standing === "active" || standing === "paused" || standing === "waiting";
}

export function standingOf(state: Encounter, id: string): Standing {
  const fighter = fighterOf(state, id);
  const { status } = fighter.turn;
  if (fighter.defeated) return "defeated";
  if (status === "open") return isActive(state, id) ? "active" : "paused";
  if (!isRunning(state)) return "waiting";
  if (status === "missed" || !hasJoined(state, fighter)) return "nextRound";
  return isAhead(fighter.turn) ? "waiting" : "acted";
}
