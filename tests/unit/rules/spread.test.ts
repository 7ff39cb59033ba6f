import fc from "fast-check";
import { expect, test } from "vitest";
import { spreadOver } from "../../../src/rules/index.ts";

test("those with no choice go first, and the others even the numbers out", () => {
  expect(
    spreadOver([
      [1, 1],
      [1, null],
      [null, null],
      [3, 2],
      [1, 1],
    ]),
  ).toEqual([0, 0, null, 1, 1]);
});

test("each attacker takes a nearest target, and with no distances the numbers differ by at most one", () => {
  const tables = fc
    .integer({ min: 1, max: 5 })
    .chain((targets) => fc.array(fc.array(fc.option(fc.nat(3)), { minLength: targets, maxLength: targets })));
  const holds = (distances) => {
    for (const [attacker, target] of spreadOver(distances).entries()) {
      const reached = distances[attacker].filter((distance) => distance !== null);
      expect(target === null ? Infinity : distances[attacker][target]).toBe(Math.min(...reached));
    }
    const even = spreadOver(distances.map((row) => row.map(() => 0)));
    const loads = (distances[0] ?? [0]).map((_, target) => even.filter((each) => each === target).length);
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
  };
  fc.assert(fc.property(tables, holds), { seed: 7 });
});
