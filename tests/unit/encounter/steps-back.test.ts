// U4: any number of steps back, and then as many forward, leaves the encounter as if neither had been taken.
import fc from "fast-check";
import { expect, test } from "vitest";
import * as machine from "../../../src/rules/encounter/index.ts";

type State = machine.Encounter;
type Move = (state: State, id: string, n: number) => unknown;

const STATS = { extraActions: 0, movement: 6 };
const spendId = (state: State) => `s${JSON.stringify(state).length}`;

const MOVES: Record<string, Move> = {
  end: (state) => machine.endTurn(state),
  act: (state) => machine.spend(state, machine.activeId(state) ?? "", STATS, { id: spendId(state), actions: 1 }),
  offTurn: (state, id) => machine.spend(state, id, STATS, { id: spendId(state), actions: 1, offTurn: true }),
  heroic: (state, id) => machine.declareHeroic(state, id, STATS, { interrupt: true }),
  withdraw: (state) => machine.withdrawHeroic(state),
  award: (state, id, n) => machine.awardSkill(state, id, n),
  fall: (state, id) => machine.setDefeated(state, id, true),
  heal: (state, id) => machine.setDefeated(state, id, false),
  back: (state) => machine.stepBack(state),
};

const fights = fc.record({
  kind: fc.constantFrom("2d10" as const, "2d10" as const, "d6" as const),
  size: fc.integer({ min: 1, max: 5 }),
  ambushers: fc.nat(2),
  grouped: fc.tuple(fc.nat(2), fc.nat(5)),
  moves: fc.array(
    fc.tuple(
      fc.constantFrom("end", "end", "end", "end", "heroic", "heroic", ...Object.keys(MOVES)),
      fc.nat(4),
      fc.nat(5),
    ),
    { maxLength: 25, size: "max" },
  ),
  steps: fc.integer({ min: 1, max: 8 }),
});

type Fight = typeof fights extends fc.Arbitrary<infer Value> ? Value : never;

/** Makes the move as a command would, and gives what it did to time. */
function make(state: State, move: (state: State) => unknown) {
  const before = structuredClone(state);
  const result = move(state);
  if (state.phase === "initiative") machine.startFight(state);
  return { refused: typeof result === "string", time: machine.timeChanges(before, state) };
}

const viewOf = (state: State) => ({
  round: state.round,
  stack: machine.openTurns(state).map((ids) => ids.toSorted().join()),
  fighters: state.order.toSorted().map((id) => {
    const { skill, turn } = state.fighters[id]!;
    const { actions, meters } = machine.budgetOf(state, id, STATS);
    return `${id} ${machine.standingOf(state, id)} ${actions} ${meters}m X${skill} ${turn.holdsHeroic}`;
  }),
});

/** Fights too rare for the seed to find. A move is its name, or its name and whose it is. */
const RARE = [
  [3, "end, heroic a, end, end, heroic b", 1],
  [4, "heroic c, end, heroic d, heroic b, end", 3],
  [3, "end, heroic c, heroic a, end, withdraw", 1],
  [3, "end, heroic a, end, end, heroic b, withdraw", 2],
  [3, "end, end, heroic b, end, back, withdraw, back", 1],
  [5, "heroic d, fall b, heroic c, end, end, end, heroic a, end", 2],
] as const;

const examples = RARE.map(([size, script, steps]): [Fight] => {
  const words = script.split(", ").map((move) => move.split(" "));
  const moves = words.map(([name = "", id = "a"]): Fight["moves"][number] => [name, "abcde".indexOf(id), 0]);
  return [{ kind: "2d10", size, ambushers: 0, grouped: [0, 0], moves, steps }];
});

test("steps back and as many forward leave who acts, budgets, X and time as they were", () => {
  const property = fc.property(fights, ({ kind, size, ambushers, grouped, moves, steps }) => {
    const state = machine.createEncounter(kind);
    const ids = ["a", "b", "c", "d", "e"].slice(0, size);
    machine.setRoster(
      state,
      ids.map((id) => ({ id, defeated: false })),
    );
    machine.formGroup(state, ids.slice(...grouped));
    if (typeof machine.startSurprise(state, ids.slice(0, ambushers)) === "string") machine.startFight(state);
    for (const [name, who, n] of moves) make(state, () => MOVES[name]!(state, ids[who % size]!, n));

    const untouched = structuredClone(state);
    const time: machine.TimeChange[] = [];
    let taken = 0;
    for (; taken < steps; taken++) {
      const step = make(state, machine.stepBack);
      if (step.refused) break;
      time.push(...step.time);
    }
    for (; taken > 0; taken--) time.push(...make(state, machine.endTurn).time);

    const moments = (way: string) =>
      time.flatMap((each) => (each.way === way ? `${each.round} ${each.combatant} ${each.moment}` : [])).sort();
    expect([moments("first"), moments("again")]).toEqual([[], moments("back")]);
    // What differs out of sight would show in the turns that follow.
    for (let turn = 0; turn <= size; turn++) {
      expect(viewOf(state)).toEqual(viewOf(untouched));
      expect(make(state, machine.endTurn)).toEqual(make(untouched, machine.endTurn));
    }
  });
  fc.assert(property, { seed: 2027, numRuns: 1000, examples });
});
