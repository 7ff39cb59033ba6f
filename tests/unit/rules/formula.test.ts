import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  countAfter,
  FormulaError,
  parseFormula,
  parseNumber,
  parsePoolEntry,
  readingsOf,
} from "../../../src/rules/index.ts";

const names = (name) => new Map([["força", 5]]).get(name);

describe("formulas", () => {
  test.each([
    ["1d6", [[4]], 4],
    [" 2D6 + 3 ", [[1, 5]], 9],
    ["d8 − 1d4", [[7], [2]], 5],
    ["3d6kh2", [[1, 6, 4]], 10],
    ["2d10kl", [[9, 3]], 3],
    ["d% + 1", [[73]], 74],
    ["4d6dl", [[3, 1, 6, 4]], 13],
    ["4d10d2", [[3, 1, 6, 4]], 10],
    ["3d6dh", [[3, 1, 6]], 4],
    ["2d6dl3", [[3, 1]], 4],
    ["2d6X + 1", [[6, 2, 6, 3]], 18],
    ["2d6xo", [[6, 2, 6]], 14],
    ["1d10x5", [[5, 10]], 15],
    ["3d10x2>=9", [[9, 10, 9, 10, 10]], 48],
    ["1d20x<10kh", [[4, 9, 15]], 15],
    ["2d6r", [[1, 4, 1]], 5],
    ["2d6r1=1", [[1, 1, 5]], 6],
    ["1d20rr<3", [[2, 1, 7]], 7],
    ["2d6r<=2x", [[2, 3, 6, 4]], 13],
    ["3d6kl1x", [[6, 2, 6]], 2],
    ["3d10min3max8", [[1, 5, 10]], 16],
    ["max(1d4min2, 1d4x)", [[1], [4, 1]], 5],
    ["(1d6 + 1) × 2", [[3]], 8],
    ["1 + 2 * 3 - 4 / 2", [], 5],
    ["1d6 * 1,5", [[3]], 4],
    ["1d6 + floor(@força / 2)", [[1]], 3],
    ["max(1, 1d4 - 2)", [[1]], 1],
    ["1d6[fogo] + 1", [[2]], 3],
    ["1d4 - 9", [[4]], 0],
    ["4 / 0", [], 0],
    ["max(1,5)", [], 5],
    ["max(1,5.5) * 2", [], 11],
    ["max(1,1d4,2)", [[4]], 4],
    ["max(1, 2, 3)", [], 3],
    ["max(1, 2 * 1.5)", [], 3],
    ["max(1, floor(1,5 * 2))", [], 3],
    ["max(1, 1d4) * 1,5", [[4]], 6],
    ["1.250,75", [], 1250],
  ])("%s with %j is %i", (text, faces, total) => {
    const formula = parseFormula(text, names);
    expect(formula.total(faces)).toBe(total);
    const left = faces.flat();
    expect(formula.roll(() => left.shift() ?? NaN)).toBe(total);
    expect(left).toEqual([]);
  });

  test.each([
    ["1d6x", 606],
    ["100d6x", 1200],
    ["1d6x + 1d6x", 612],
    ["1d6xxx", 606],
    ["1d6rr6", 6],
  ])("%s ends at %i though every die is a six", (text, total) => {
    expect(parseFormula(text).roll(() => 6)).toBe(total);
  });

  test.each([
    ["  ", "blank"],
    ["1d", "unexpected"],
    ["2d6+", "unfinished"],
    ["(1d6", "unfinished"],
    ["1d6 2", "unexpected"],
    ["abc", "unexpected"],
    ["max(1, 2 * 1,5)", "comma"],
    ["min(9,2*1,5)", "comma"],
    ["1.500", "thousands"],
    ["1d6 + 1,500", "thousands"],
    ["1d1x", "endless"],
    ["1d6rr<7", "endless"],
    ["1d6x>", "unexpected"],
    ["5d10cs>=8", "unexpected"],
    ["1d0", "badDie"],
    ["1d1001", "badDie"],
    ["60d6 + 41d4", "tooManyDice"],
    ["@sorte", "unknownName"],
    [`1${"+1".repeat(100)}`, "tooLong"],
  ])("%s is refused as %s", (text, fault) => {
    expect(() => parseFormula(text, names)).toThrow(expect.objectContaining({ fault }));
  });

  test("any text is either refused with a cause or gives a whole, bounded total", () => {
    const piece = fc.constantFrom(
      ..."0 1 9 99999 d D k h x r % < = min + - * / ( ) , . @força @x min( floor( [ ] 1d6".split(" "),
      " ",
    );
    const outcome = (text) => {
      try {
        const value = parseFormula(text, names).roll((sides) => sides);
        return Number.isInteger(value) && value >= 0 && value <= 99_999;
      } catch (error) {
        return error instanceof FormulaError;
      }
    };
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: piece, maxLength: 12 }), fc.string({ maxLength: 250 })), outcome),
      { seed: 1, numRuns: 5000 },
    );
    expect(outcome(`${"99999*".repeat(30)}9`)).toBe(true);
    expect(outcome(`${"9".repeat(199)}`)).toBe(true);
  });
});

describe("typed numbers", () => {
  test.each([
    ["1,5", 1.5],
    ["1.5", 1.5],
    [" +2 ", 2],
    ["− 3", -3],
    ["-0", 0],
    ["0,125", 0.125],
    ["1.250,75", 1250.75],
    ["-1,250.75", -1250.75],
    ["1.000.000", 1_000_000],
    ["12 500,5", 12_500.5],
    ["1.250,750", 1250.75],
  ])("%s is %d", (text, value) => {
    expect(parseNumber(text)).toBe(value);
  });

  test.each(["", "abc", "1e999", "1.234", "1,234", "1,2,3", "1.250.75", "12,50.75", "0x10", "Infinity"])(
    "%j is not taken for a number",
    (text) => {
      expect(parseNumber(text)).toBeNull();
    },
  );

  test("a sign makes a pool entry a change", () => {
    expect(["-5", "+3", "12", "1,5"].map(parsePoolEntry)).toEqual([
      { amount: -5, relative: true },
      { amount: 3, relative: true },
      { amount: 12, relative: false },
      null,
    ]);
    expect(["=12", "=-2"].map(parsePoolEntry)).toEqual([{ amount: 12, relative: false }, null]);
  });

  test.each([
    ["+25", 100, 125],
    ["- 10", 100, 90],
    ["−10", 100, 90],
    ["25", 100, 25],
    ["=-2", 100, -2],
    ["= +2", 100, 2],
    ["-2", -2, -4],
    ["−3", -2, -3],
    ["+1.250,75", 1, 1251.75],
    ["+0,2", 0.1, 0.3],
    ["-100", 100.1, 0.1],
    ["+0.1", 123_456_789_012.1, 123_456_789_012.2],
    ["+1", 0.1 + 0.2, 1.3],
    ["+1.500", 1, null],
    ["=", 1, null],
  ])("%s on a count of %d gives %s", (text, count, after) => {
    expect(countAfter(text, count)).toBe(after);
  });

  test.each([
    ["1.500", { thousands: "1500", decimal: "1.5" }],
    ["+2,000", { thousands: "+2000", decimal: "+2" }],
    ["=-1,125", { thousands: "=-1125", decimal: "=-1,1250" }],
    ["1.50", null],
  ])("in place of %s one can type %j", (text, readings) => {
    expect(readingsOf(text)).toEqual(readings);
  });
});
