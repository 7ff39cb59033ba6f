// A3. Areas are true shapes, whatever the grid's rule for diagonals: a square is inside if its centre is.
import { areNeighbours, pixelsBetween, type Grid, type Square } from "./grid.ts";
import type { Area } from "./reach.ts";

/** Pixels. A centre that is on the edge is inside, though rounding may put it just beyond. */
const SLACK = 0.01;

/** Of two tokens' squares, or of a token's and one more, the two that are nearest. */
export function nearestPair(a: readonly Square[], b: readonly Square[]): [Square, Square] {
  const pairs = a.flatMap((from) => b.map((to): [Square, Square] => [from, to]));
  return pairs.reduce((best, pair) => (pixelsBetween(...pair) < pixelsBetween(...best) ? pair : best));
}

/** How far a square is along the way from `from` to `aim`, and how far to the side of it. */
function alongAndAside(from: Square, aim: Square, square: Square): [along: number, aside: number] {
  const product = (axis: keyof Square): number => (aim[axis] - from[axis]) * (square[axis] - from[axis]);
  const along = (product("x") + product("y") + product("z")) / pixelsBetween(from, aim);
  return [along, Math.sqrt(Math.max(0, pixelsBetween(from, square) ** 2 - along ** 2))];
}

/**
 * Tells whether a square is inside. With no aim, a circle spreads from all of its user's squares, and the other shapes
 * are nowhere. A cone or a line starts at the user's square that is nearest to the aim.
 */
export function areaTest(
  grid: Grid,
  { shape, size }: Pick<Area, "shape" | "size">,
  user: readonly Square[],
  aim: Square | null,
): (square: Square) => boolean {
  const length = (size / grid.meters) * grid.size + SLACK;
  // A1: a sweep of 1 m takes the corners too.
  const reaches = (from: Square, square: Square): boolean =>
    pixelsBetween(from, square) <= length || areNeighbours(grid, from, square);
  if (!aim) return (square) => shape === "circle" && user.some((from) => reaches(from, square));
  if (shape === "circle") return (square) => pixelsBetween(aim, square) <= length;
  const [from] = nearestPair(user, [aim]);
  return (square) => {
    const [along, aside] = alongAndAside(from, aim, square);
    return along > SLACK && aside <= (shape === "cone" ? along : grid.size / 2) + SLACK && reaches(from, square);
  };
}

/** Metres from its user to the farthest that it could take. Null is any distance. */
export function farthestOf({ shape, size }: Area, range: number | null): number | null {
  if (shape !== "circle") return size;
  return range === null ? null : range + size;
}
