// The geometry against boards that are laid out square by square, and walked or counted in full.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AREA_SHAPES, areaTest, centreAt, gridDistance, isInReach, squaresOf } from "../../../src/rules/index.ts";

const seeded = { seed: 11, numRuns: 120 };
const [SIZE, SIDE, TIP] = [100, 14, 200 / Math.sqrt(3)];
const upTo = (count) => Array.from({ length: count }, (_, at) => at);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const names = (squares) => squares.map(({ x, y }) => `${Math.round(x) + 0},${Math.round(y) + 0}`).toSorted();

/** `shifted` is the parity of the rows, or columns, that are moved half a hexagon along. */
function board(kind, shifted = 0) {
  const isHex = kind.startsWith("hex");
  const turned = ({ x, y }) => (kind === "hexColumns" ? { x: y, y: x, z: 0 } : { x, y, z: 0 });
  const at = (row, column) =>
    isHex
      ? turned({ x: (column + (row % 2 === shifted ? 0.5 : 0)) * SIZE, y: (0.75 * row + 0.5) * TIP })
      : { x: (column + 0.5) * SIZE, y: (row + 0.5) * SIZE, z: 0 };
  const cells = upTo(SIDE).flatMap((row) => upTo(SIDE).map((column) => at(row, column)));

  /** A large token on hexagons has rows of these lengths, each centred under the last. */
  const HEX_ROWS = { 1: [1], 2: [2, 1], 3: [2, 3, 2], 4: [3, 4, 3, 2], 5: [3, 4, 5, 4, 3] };
  function token({ row, column, size }) {
    const first = turned(at(row, column));
    const lengths = isHex ? HEX_ROWS[size] : Array(size).fill(size);
    const own = lengths.flatMap((length, down) =>
      upTo(length).map((along) => ({
        x: first.x + (along + (lengths[0] - length) / 2) * SIZE,
        y: first.y + down * (isHex ? 0.75 * TIP : SIZE),
      })),
    );
    const corner = turned({ x: Math.min(...own.map(({ x }) => x)) - SIZE / 2, y: first.y - (isHex ? TIP : SIZE) / 2 });
    // Foundry stores whole pixels.
    const stored = { x: Math.round(corner.x), y: Math.round(corner.y), z: 0, width: size, height: size };
    return { stored, cells: own.map(turned) };
  }
  const grid = { kind, size: SIZE, meters: 1.5, diagonals: "equidistant", origin: at(0, 0) };
  return { grid, cells, token, corner: isHex ? SIZE : SIZE * Math.SQRT2 };
}

const BOARDS = {
  squares: board("square"),
  "odd rows": board("hexRows", 1),
  "even rows": board("hexRows", 0),
  "odd columns": board("hexColumns", 1),
  "even columns": board("hexColumns", 0),
  "no grid": board("gridless"),
};

const place = fc.record({
  row: fc.integer({ min: 0, max: SIDE - 5 }),
  column: fc.integer({ min: 2, max: SIDE - 5 }),
  size: fc.constantFrom(1, 1, 2, 3, 4, 5),
});

/** The cheapest walk, a step at a time. `prices` are those of each diagonal step in turn. */
function walk({ cells, corner }, from, to, prices) {
  const [starts, ends] = [from, to].map((some) => cells.filter((cell) => some.some((each) => apart(cell, each) < 1)));
  const open = starts.map((cell) => ({ cell, cost: 0, turn: 0 }));
  const done = prices.map(() => new Set());
  for (;;) {
    const { cell, cost, turn } = open.sort((a, b) => b.cost - a.cost).pop();
    if (ends.includes(cell)) return cost;
    if (done[turn].has(cell)) continue;
    done[turn].add(cell);
    for (const next of cells.filter((each) => each !== cell && apart(each, cell) < corner + 1)) {
      const isDiagonal = apart(next, cell) > SIZE + 1;
      const step = isDiagonal
        ? { cost: cost + prices[turn], turn: (turn + 1) % prices.length }
        : { cost: cost + 1, turn };
      open.push({ cell: next, ...step });
    }
  }
}

const PRICES = {
  equidistant: [1],
  exact: [Math.SQRT2],
  approximate: [1.5],
  rectilinear: [2],
  alternating1: [1, 2],
  alternating2: [2, 1],
};

describe.each(Object.entries(BOARDS))("on %s", (_name, on) => {
  const { grid, cells, token, corner } = on;
  const isGridless = grid.kind === "gridless";

  test("a token takes up its squares", () => {
    const holds = (where) => {
      const { stored, cells: own } = token(where);
      expect(names(squaresOf(grid, stored))).toEqual(names(own));
    };
    fc.assert(fc.property(place, holds), seeded);
  });

  test("a point is in the square whose centre is nearest", () => {
    const inner = fc.integer({ min: 100, max: 1000 }).map((pixels) => pixels + 0.3);
    const holds = (x, y) => {
      const least = isGridless ? 0 : Math.min(...cells.map((cell) => apart(cell, { x, y })));
      expect(apart(centreAt(grid, { x, y }), { x, y })).toBeCloseTo(least);
    };
    fc.assert(fc.property(inner, inner, holds), seeded);
  });

  test("the distance is the cheapest walk, and a neighbour is always in reach", () => {
    const holds = (one, other, diagonals) => {
      const [a, b] = [token(one), token(other)];
      const gap = Math.min(...a.cells.flatMap((from) => b.cells.map((to) => apart(from, to))));
      const squares = isGridless ? gap / SIZE : walk(on, a.cells, b.cells, PRICES[diagonals]);
      const pair = [{ ...grid, diagonals }, squaresOf(grid, a.stored), squaresOf(grid, b.stored)];
      expect(gridDistance(...pair)).toBeCloseTo(squares * 1.5, 1);
      expect(isInReach(...pair, 0)).toBe(gap < corner + 1);
    };
    fc.assert(fc.property(place, place, fc.constantFrom(...Object.keys(PRICES)), holds), seeded);
  });

  test("an area takes the squares that a count by angles takes", () => {
    const holds = (where, shape, halves, aimed) => {
      const user = token(where);
      const [size, length] = [halves * 0.75, halves * 50 + 0.001];
      const aim = user.cells.some((own) => aimed && apart(own, aimed) < 1) ? null : aimed;
      const nearest = (to) => user.cells.toSorted((a, b) => apart(a, to) - apart(b, to));
      // Where two of the user's squares are as near as each other, either will do.
      if (aim && shape !== "circle" && user.cells.length > 1) {
        fc.pre(apart(nearest(aim)[1], aim) - apart(nearest(aim)[0], aim) > 0.001);
      }
      const counts = (cell) => {
        if (shape === "circle" && aim) return apart(cell, aim) <= length;
        const [from] = nearest(aim ?? cell);
        const away = apart(from, cell);
        if (away > Math.max(length, corner + 1)) return false;
        if (!aim) return shape === "circle";
        const turn = Math.atan2(cell.y - from.y, cell.x - from.x) - Math.atan2(aim.y - from.y, aim.x - from.x);
        if (away < 1 || Math.cos(turn) < 1e-6) return false;
        return shape === "cone" ? Math.cos(turn) > Math.SQRT1_2 - 1e-9 : away * Math.abs(Math.sin(turn)) < 50.01;
      };
      const isInside = areaTest(grid, { shape, size }, squaresOf(grid, user.stored), aim);
      expect(names(cells.filter(isInside))).toEqual(names(cells.filter(counts)));
    };
    const inputs = [place, fc.constantFrom(...AREA_SHAPES), fc.integer({ min: 1, max: 16 })];
    fc.assert(fc.property(...inputs, fc.option(fc.constantFrom(...cells)), holds), seeded);
  });
});

describe("worked by hand", () => {
  const { grid: wide, cells } = BOARDS.squares;
  const grid = { ...wide, meters: 1 };
  const at = (column, row, z = 0) => ({ x: column * SIZE + 50, y: row * SIZE + 50, z });

  test.each([
    ["circle", 1, null, 9],
    ["circle", 1, at(9, 9), 5],
    ["circle", 2, at(9, 9), 13],
    ["cone", 3, at(9, 5), 9],
    ["line", 4, at(6, 5), 4],
    ["line", 3, at(9, 9), 2],
  ])("a %s of %d m aimed at %o takes %d squares", (shape, size, aim, count) => {
    expect(cells.filter(areaTest(grid, { shape, size }, [at(5, 5)], aim))).toHaveLength(count);
  });

  test("height counts, for distances and for areas", () => {
    expect(gridDistance(grid, [at(0, 0)], [at(3, 0, 400)])).toBe(4);
    expect(gridDistance({ ...grid, kind: "gridless" }, [at(0, 0)], [at(3, 0, 400)])).toBe(5);
    expect([100, 200].map((z) => isInReach(grid, [at(0, 0)], [at(1, 1, z)], 0))).toEqual([true, false]);
    const blast = areaTest(grid, { shape: "circle", size: 2 }, [at(0, 0)], at(5, 5));
    expect([200, 300].map((z) => blast(at(5, 5, z)))).toEqual([true, false]);
  });

  test("a small token, and one off the lines, count as in the nearest squares", () => {
    expect(squaresOf(grid, { x: 150, y: 100, z: 0, width: 0.5, height: 0.5 })).toEqual([at(1, 1)]);
    expect(squaresOf(grid, { x: 130, y: 170, z: 0, width: 2, height: 1 })).toEqual([at(1, 2), at(2, 2)]);
  });
});
