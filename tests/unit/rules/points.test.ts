import { expect, test } from "vitest";
import { ATTRIBUTES, attributePoints, byName, PROFILES } from "../../../src/rules/index.ts";

const attributes = byName(ATTRIBUTES, (name) => ({ value: name === "spirit" ? 9 : 3 }));

test.each([
  ["combined", null, 1, 1, { spent: 12, earned: 12 }],
  ["d6", null, 1, 4, { spent: 12, earned: 15 }],
  ["erigor", null, 1, 1, { spent: 18, earned: 20 }],
  ["d6", 0, 2, 3, { spent: 12, earned: 4 }],
  ["d6", 10, 2, 0, { spent: 12, earned: 10 }],
] as const)("R1: in %s, starting with %s and %i a level, at level %i", (ruleset, starting, perLevel, level, points) => {
  expect(attributePoints(PROFILES[ruleset], { starting, perLevel }, attributes, level)).toEqual(points);
});
