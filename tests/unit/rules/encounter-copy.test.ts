import { expect, test } from "vitest";
import {
  copyEncounter,
  encounterText,
  freshTurn,
  readEncounter,
  type Encounter,
  type Fighter,
} from "../../../src/rules/encounter/index.ts";

const objectsIn = (value: unknown): object[] =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test("an encounter reads the same when copied or stored, and shares no object", () => {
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
  for (const copy of [
    copyEncounter(state),
    readEncounter(encounterText(state)),
    readEncounter(JSON.stringify(state)),
  ]) {
    expect(copy).toEqual(state);
    expect(encounterText(copy)).toBe(encounterText(state));
    expect(new Set(objectsIn([state, copy]))).toHaveLength(1 + 2 * objectsIn(state).length);
  }
});

test("what a stored fighter leaves out keeps its meaning, and no two fighters share it", () => {
  const { ana, bia } = readEncounter('{"fighters":{"ana":{"turn":{}},"bia":{"turn":{}}}}').fighters;
  expect(ana).toMatchInlineSnapshot(`
    {
      "booked": [],
      "defeated": false,
      "fall": null,
      "firstRound": 1,
      "otherTurn": null,
      "skill": 0,
      "skillExpiring": false,
      "turn": {
        "addedActions": 0,
        "addedMeters": 0,
        "begun": false,
        "closedAt": 0,
        "counted": {
          "end": "no",
          "start": "no",
          "whole": "no",
        },
        "declaredAt": 0,
        "endedAt": 0,
        "expiredX": 0,
        "finished": false,
        "hadEnded": false,
        "heroic": false,
        "holdsHeroic": true,
        "lostTo": null,
        "over": null,
        "spends": [],
        "status": "waiting",
        "xWasDue": false,
      },
    }
  `);
  expect(new Set(objectsIn([ana, bia]))).toHaveLength(1 + 2 * objectsIn(ana).length);
});
