import { expect, test } from "vitest";
import { copyEncounter, freshTurn, type Encounter, type Fighter } from "../../../src/rules/encounter/index.ts";

const objectsIn = (value: unknown): object[] =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test("a copy of an encounter reads the same, and shares no object with it", () => {
  const spends = () => [{ id: "blow", actions: 1, meters: 0, moves: 0, offTurn: false }];
  const turn = () => ({ ...freshTurn(true), spends: spends() });
  const ana: Required<Fighter> = {
    defeated: false,
    fall: null,
    firstRound: 1,
    arrivedIn: 1,
    group: "group 1",
    turn: turn(),
    otherTurn: turn(),
    booked: spends(),
    skill: 0,
    skillExpiring: false,
  };
  const state: Required<Encounter> = {
    kind: "2d10",
    phase: "fight",
    round: 2,
    latestRound: 2,
    order: ["ana"],
    fighters: { ana },
    stack: ["ana"],
    modifiers: [{ name: "Fog", value: -2, kinds: ["ranged"] }],
    rewound: false,
    serial: 3,
    tookPart: { ana: null, orc: { name: "Orc", xp: 5, cents: 100 } },
  };
  const copy = copyEncounter(state);
  expect(JSON.stringify(copy)).toBe(JSON.stringify(state));
  expect(new Set(objectsIn([state, copy]))).toHaveLength(1 + 2 * objectsIn(state).length);
});
