import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as machine from "../../../src/rules/encounter/index.ts";

type State = machine.Encounter;
interface Step {
  state: State;
  id: string;
  n: number;
  spendId: string;
}

const turnStatsOf = (id: string) => ({ extraActions: id.length % 2, movement: 3 + (id.length % 4) });
const rosterOf = (state: State, order = state.order) =>
  order.map((id) => ({ id, defeated: state.fighters[id]?.defeated ?? false }));
const actor = ({ state, id, n }: Step) => (n > 1 ? (machine.activeIds(state).at(n % 2 ? 0 : -1) ?? id) : id);

const STEPS: Record<string, (step: Step) => machine.Transition> = {
  end: ({ state }) => machine.endTurn(state),
  act: (step) =>
    machine.spend(step.state, actor(step), turnStatsOf(actor(step)), { id: step.spendId, actions: step.n % 3 }),
  offTurn: ({ state, id, n, spendId }) =>
    machine.spend(state, id, turnStatsOf(id), { id: spendId, actions: n % 2, offTurn: true }),
  move: (step) =>
    machine.move(step.state, actor(step), turnStatsOf(actor(step)), {
      id: step.spendId,
      kind: machine.MOVE_KINDS[step.n % 4]!,
      meters: step.n * 0.7,
      buy: step.n > 5,
    }),
  heroic: ({ state, id, n }) => machine.declareHeroic(state, id, turnStatsOf(id), { interrupt: n > 2 }),
  withdraw: ({ state }) => machine.withdrawHeroic(state),
  fall: ({ state, id }) => machine.setDefeated(state, id, true),
  heal: ({ state, id }) => machine.setDefeated(state, id, false),
  join: ({ state, n, spendId }) => machine.setRoster(state, rosterOf(state, state.order.toSpliced(n, 0, spendId))),
  remove: ({ state, n }) => machine.setRoster(state, rosterOf(state, state.order.toSpliced(n, 1))),
  reorder: ({ state }) => machine.setRoster(state, rosterOf(state, state.order.toReversed())),
  // U3: the roster says that no fall of theirs stands.
  undoFall: ({ state, id }) =>
    machine.setRoster(
      state,
      rosterOf(state).map((each) => (each.id === id ? { id, defeated: false, falls: [] } : each)),
    ),
  group: ({ state, id, n }) => machine.formGroup(state, [id, ...state.order.slice(n % 4, (n % 4) + 2)]),
  ungroup: ({ state, id }) => machine.leaveGroup(state, id),
  back: ({ state }) => machine.stepBack(state),
  backRound: ({ state }) => machine.previousRound(state),
  skipRound: ({ state }) => machine.nextRound(state),
  jump: ({ state, id, n }) => machine.jumpTo(state, state.round + (n % 3) - 1, id),
};

const COMMON = ["end", "end", "end", "end", "act", "act", "move", "heroic", "heroic", "back"];
const encounters = fc.record({
  kind: fc.constantFrom("2d10" as const, "2d10" as const, "d6" as const),
  size: fc.integer({ min: 1, max: 6 }),
  ambushers: fc.nat(2),
  grouped: fc.tuple(fc.nat(2), fc.nat(6)),
  steps: fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...COMMON), fc.nat(7), fc.nat(9)), {
    maxLength: 50,
    size: "max",
  }),
});

interface Played {
  name: string;
  before: State;
  state: State;
  result: machine.Transition;
}

/** Plays random encounters, and shows each step to a watcher made anew for each. */
function forEveryStep(makeWatcher: () => (played: Played) => void) {
  const property = fc.property(encounters, ({ kind, size, ambushers, grouped, steps }) => {
    const watch = makeWatcher();
    const state = machine.createEncounter(kind);
    const ids = Array.from({ length: size }, (_, index) => "c".repeat(index + 1));
    machine.setRoster(state, rosterOf(state, ids));
    machine.formGroup(state, ids.slice(...grouped));
    if (typeof machine.startSurprise(state, ids.slice(0, ambushers)) === "string") machine.startFight(state);
    for (const [index, [name, who, n]] of steps.entries()) {
      const before = JSON.parse(JSON.stringify(state));
      const id = state.order[who % state.order.length] ?? "gone";
      const result = STEPS[name]!({ state, id, n, spendId: `s${index}` });
      if (state.phase === "initiative") machine.startFight(state);
      watch({ name, before, state, result });
    }
  });
  fc.assert(property, { seed: 2027, numRuns: 1000 });
}

// Thousands of `expect` calls would take most of the time.
function hold(condition: boolean, rule: string) {
  if (!condition) expect.fail(rule);
}

test("exactly one combatant or group is active while anyone can act", () => {
  forEveryStep(() => ({ state }) => {
    const standings = state.order.map((id) => machine.standingOf(state, id));
    const count = (wanted: string) => standings.filter((standing) => standing === wanted).length;
    const active = state.order.filter((_, at) => standings[at] === "active");
    const sides = new Set(active.map((id) => state.fighters[id]!.group ?? id));
    hold(sides.size === (count("defeated") < standings.length ? 1 : 0), "one active");
    hold(active.length < 2 || !machine.inHeroicTurn(state), "a heroic turn is shared");
    hold(count("active") + count("paused") === state.stack.length, "the stack holds the open turns");
  });
});

test("no member waits through their group's turn, whose key holds until it ends", () => {
  forEveryStep(() => ({ name, before, state }) => {
    const [first] = state.stack;
    const members = first && !state.fighters[first]!.turn.heroic ? machine.groupIds(state, first) : [];
    const waits = (id: string) => machine.standingOf(state, id) === "waiting" && !state.fighters[id]!.turn.heroic;
    hold(!members.some(waits), "a member was left waiting");
    const staysOpen = ["act", "move", "fall", "heal", "undoFall", "join", "remove", "reorder"].includes(name);
    const goesOn = before.round === state.round && machine.activeIds(before).some((id) => machine.isActive(state, id));
    if (staysOpen && goesOn) hold(machine.turnKey(before) === machine.turnKey(state), "the key changed");
  });
});

test("a turn starts and ends once a round, and nobody spends in two turns of a round", () => {
  forEveryStep(() => {
    const fired = new Set<string>();
    const spentIn = new Map<string, boolean>();
    return ({ name, before, state, result }) => {
      if (typeof result === "string") return;
      // U3: a slot that went by, and is given back, has yet to start.
      for (const id of name === "undoFall" ? state.order : []) {
        const { turn, otherTurn } = before.fighters[id]!;
        const otherRound = before.round < before.latestRound ? before.latestRound : before.round - 1;
        if (turn.counted.whole !== "no") fired.delete(`turnStarted ${id} ${before.round}`);
        if (otherTurn?.counted.whole !== "no") fired.delete(`turnStarted ${id} ${otherRound}`);
      }
      for (const { type, combatant, round } of result) {
        if (!["turnStarted", "slotPassed", "turnEnded", "roundStarted"].includes(type)) continue;
        const key = `${type.replace("slotPassed", "turnStarted")} ${combatant} ${round}`;
        hold(!fired.has(key), `${key} fired twice`);
        fired.add(key);
      }
      if (name !== "act" && name !== "move") return;
      for (const [id, { turn }] of Object.entries(state.fighters)) {
        if (turn.spends.length === before.fighters[id]!.turn.spends.length) continue;
        const key = `${id} ${state.round}`;
        hold(machine.isActive(state, id), "spent out of turn");
        hold((spentIn.get(key) ?? turn.heroic) === turn.heroic, "spent in a heroic turn and an ordinary one");
        spentIn.set(key, turn.heroic);
      }
    };
  });
});

test("no turn spends more than it has", () => {
  forEveryStep(() => ({ state }) => {
    for (const [id, { turn }] of Object.entries(state.fighters)) {
      const { extraActions, movement } = turnStatsOf(id);
      const total = (key: "actions" | "meters" | "moves") => turn.spends.reduce((sum, spend) => sum + spend[key], 0);
      const allowed = state.kind === "d6" ? 1 : (turn.heroic ? 1 : 2) + extraActions;
      hold(total("actions") <= allowed, "actions below zero");
      hold(total("meters") <= (1 + total("moves")) * movement + 1e-6, "metres below zero");
    }
  });
});

test("a resumed turn is as it was left", () => {
  forEveryStep(() => {
    const leftAs = new Map<string, machine.Budget>();
    return ({ before, state, result }) => {
      const was = machine.activeId(before);
      for (const id of machine.activeIds(before))
        leftAs.set(`${id} ${before.round}`, machine.budgetOf(before, id, turnStatsOf(id)));
      if (typeof result === "string") return;
      for (const { type, combatant, round } of result) {
        // Taking a Heroic Action back restores an ordinary turn's budget.
        if (was && before.fighters[was]!.turn.heroic) {
          if (!state.fighters[was]?.turn.heroic) leftAs.delete(`${was} ${before.round}`);
        }
        const expected = leftAs.get(`${combatant} ${round}`);
        if (type !== "turnResumed" || !expected) continue;
        hold(
          isDeepStrictEqual(machine.budgetOf(state, combatant!, turnStatsOf(combatant!)), expected),
          "budget changed",
        );
      }
    };
  });
});

test("the state survives being stored, and a refusal changes nothing", () => {
  forEveryStep(() => ({ before, state, result }) => {
    const text = machine.encounterText(state);
    hold(isDeepStrictEqual(machine.readEncounter(text), state), "lost in storing");
    hold(machine.encounterText(machine.readEncounter(text)) === text, "stored differently the second time");
    if (typeof result === "string") hold(isDeepStrictEqual(before, state), `${result} changed the state`);
  });
});

test("ties settle for any number of combatants on a d10, and latecomers reorder nobody", () => {
  const die = fc.integer({ min: 1, max: 10 });
  const waves = fc.array(fc.array(die, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(waves, fc.noBias(fc.infiniteStream(fc.noBias(die))), (arrivals, faces) => {
    const ranks: machine.Rank[] = [];
    for (const wave of arrivals) {
      const placed = ranks.toSorted(machine.compareRanks);
      for (const initiative of wave) ranks.push({ id: `c${ranks.length}`, initiative, ties: [] });
      for (let tied = machine.whoRollsOff(ranks); tied.length > 0; tied = machine.whoRollsOff(ranks)) {
        for (const rank of tied) rank.ties.push(faces.next().value);
      }
      expect(ranks.toSorted(machine.compareRanks).filter((rank) => placed.includes(rank))).toEqual(placed);
      expect(new Set(ranks.map(({ initiative, ties }) => [initiative, ...ties].join())).size).toBe(ranks.length);
    }
  });
  fc.assert(property, { seed: 2027, numRuns: 300 });
});
