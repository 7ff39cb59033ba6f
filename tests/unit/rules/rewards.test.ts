import { expect, test } from "vitest";
import { costInCents, isWholeCents, split } from "../../../src/rules/index.ts";

test("a split is even, in whole XP and cents, and keeps its remainder", () => {
  expect(split({ xp: 100, cents: 1000 }, 3)).toEqual({ share: { xp: 33, cents: 333 }, remainder: { xp: 1, cents: 1 } });
  expect(split({ xp: 2, cents: 0 }, 3)).toEqual({ share: { xp: 0, cents: 0 }, remainder: { xp: 2, cents: 0 } });
  expect(split({ xp: 5, cents: 7 }, 0).remainder).toEqual({ xp: 5, cents: 7 });
});

test("money is exact in cents", () => {
  expect([costInCents(0.1, 3), costInCents(19.99, 7), costInCents(0.005, 200)]).toEqual([30, 13_993, 100]);
  expect([0.07, 1.1, 999_999_998.99, 0.125].map(isWholeCents)).toEqual([true, true, true, false]);
});
