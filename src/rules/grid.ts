// A1. A scene's grid, the squares that a token takes up on it, and the distance between two tokens.
// "Square" stands for a hexagon too, and with no grid for a square's worth of a token.

/** In pixels. */
export interface Point {
  x: number;
  y: number;
}

/** The centre of a square. `z` is its elevation, in pixels like the rest. */
export interface Square extends Point {
  z: number;
}

export type Diagonals = "equidistant" | "exact" | "approximate" | "rectilinear" | "alternating1" | "alternating2";

export interface Grid {
  kind: "gridless" | "square" | "hexRows" | "hexColumns";
  /** Pixels between the centres of two squares that share a side. */
  size: number;
  /** Metres between the same. */
  meters: number;
  diagonals: Diagonals;
  /** The centre of any one square, which fixes all the others. */
  origin: Point;
}

/** A token: the top left of the box round it in pixels, and its width and height in squares. */
export interface Footprint extends Square {
  width: number;
  height: number;
}

/** Between two rows of hexagons, and from a hexagon's tip to its opposite, as parts of the grid's size. */
const ROW_GAP = Math.sqrt(3) / 2;
const TIP_TO_TIP = 2 / Math.sqrt(3);

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** Columns of hexagons are rows seen in a mirror, so only rows are worked out. */
const mirrored = <Place extends Point>(place: Place): Place => ({ ...place, x: place.y, y: place.x });
const asRows = (grid: Grid): Grid => ({ ...grid, kind: "hexRows", origin: mirrored(grid.origin) });

export function pixelsBetween(a: Square, b: Square): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** From one column to the next, and from one row to the next. */
export function spacingOf({ kind, size }: Grid): Point {
  return { x: kind === "hexColumns" ? size * ROW_GAP : size, y: kind === "hexRows" ? size * ROW_GAP : size };
}

/** The centres of the squares that lie in a box. */
export function centresIn(grid: Grid, from: Point, to: Point): Point[] {
  if (grid.kind === "hexColumns") return centresIn(asRows(grid), mirrored(from), mirrored(to)).map(mirrored);
  const { size, origin } = grid;
  const isHex = grid.kind === "hexRows";
  const gap = spacingOf(grid).y;
  const between = (low: number, high: number, step: number): number[] => {
    const first = Math.ceil(low / step);
    return upTo(Math.max(0, Math.floor(high / step) - first + 1)).map((at) => first + at);
  };
  return between(from.y - origin.y, to.y - origin.y, gap).flatMap((row) => {
    const start = origin.x + (isHex ? (row * size) / 2 : 0);
    const y = origin.y + row * gap;
    return between(from.x - start, to.x - start, size).map((column) => ({ x: start + column * size, y }));
  });
}

/** The centre of the square that holds a point. With no grid, the point itself. */
export function centreAt(grid: Grid, { x, y }: Point): Point {
  if (grid.kind === "gridless") return { x, y };
  const { size } = grid;
  const away = (centre: Point): number => Math.hypot(centre.x - x, centre.y - y);
  const near = centresIn(grid, { x: x - size, y: y - size }, { x: x + size, y: y + size });
  // A point on a side belongs to the square after it.
  return near.reduce((best, each) => (away(each) <= away(best) ? each : best));
}

/** A square's corners, round its centre. */
export function cornersOf({ kind, size }: Grid): Point[] {
  const isHex = kind === "hexRows" || kind === "hexColumns";
  const [count, radius] = isHex ? [6, (size * TIP_TO_TIP) / 2] : [4, size * Math.SQRT1_2];
  return upTo(count).map((at) => {
    const angle = ((2 * at + (kind === "hexColumns" ? 0 : 1)) * Math.PI) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** The hexagons whose centres are in the oval that fits the token's box: 1, 3, 7, 12 and 19 for sizes 1 to 5. */
function hexagonsOf(grid: Grid, { x, y, width, height }: Footprint): Point[] {
  const rows = height < 1 ? height : 0.75 * height + 0.25;
  const half = { x: (width * grid.size) / 2, y: (rows * grid.size * TIP_TO_TIP) / 2 };
  const middle = { x: x + half.x, y: y + half.y };
  const inside = centresIn(grid, { x, y }, { x: middle.x + half.x, y: middle.y + half.y }).filter(
    (centre) => Math.hypot((centre.x - middle.x) / half.x, (centre.y - middle.y) / half.y) < 0.97,
  );
  return inside.length > 0 && Math.max(width, height) > 1 ? inside : [centreAt(grid, middle)];
}

/** Never empty. A token that is off the grid's lines, or smaller than a square, counts as in the nearest squares. */
export function squaresOf(grid: Grid, token: Footprint): Square[] {
  const { x, y, z, width, height } = token;
  if (grid.kind === "hexColumns") {
    return squaresOf(asRows(grid), { ...mirrored(token), width: height, height: width }).map(mirrored);
  }
  if (grid.kind === "hexRows") return hexagonsOf(grid, token).map((centre) => ({ ...centre, z }));
  const { size } = grid;
  const [columns, rows] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
  const first = centreAt(grid, { x: x + ((width - columns + 1) * size) / 2, y: y + ((height - rows + 1) * size) / 2 });
  return upTo(rows).flatMap((row) =>
    upTo(columns).map((column) => ({ x: first.x + column * size, y: first.y + row * size, z })),
  );
}

/** The steps along each of the grid's axes, and upwards. On hexagons, all the steps on the ground are one axis. */
function stepsBetween({ kind, size }: Grid, a: Square, b: Square): number[] {
  const [x, y, z] = [Math.abs(a.x - b.x) / size, Math.abs(a.y - b.y) / size, Math.abs(a.z - b.z) / size];
  if (kind === "gridless") return [x, y, z];
  if (kind === "square") return [Math.round(x), Math.round(y), z];
  const [along, rows] = kind === "hexRows" ? [x, y / ROW_GAP] : [y, x / ROW_GAP];
  return [Math.round(Math.max(rows, along + rows / 2)), 0, z];
}

/** What the diagonal steps add to the longest axis: `two` of them cross two axes or more, and `three` all three. */
const DIAGONAL_EXTRA: Record<Diagonals, (two: number, three: number) => number> = {
  equidistant: () => 0,
  exact: (two, three) => (Math.SQRT2 - 1) * two + (Math.sqrt(3) - Math.SQRT2) * three,
  approximate: (two, three) => two / 2 + three / 4,
  rectilinear: (two, three) => two + three,
  alternating1: (two, three) => Math.floor(two / 2 + three / 4),
  alternating2: (two, three) => Math.ceil(two / 2 + three / 4),
};

function squaresBetween(grid: Grid, a: Square, b: Square): number {
  const steps = stepsBetween(grid, a, b);
  if (grid.kind === "gridless") return Math.hypot(...steps);
  const [longest = 0, two = 0, three = 0] = steps.toSorted((one, other) => other - one);
  return longest + DIAGONAL_EXTRA[grid.diagonals](two, three);
}

/** Metres, to the centimetre, between the nearest squares of two tokens. */
export function gridDistance(grid: Grid, a: readonly Square[], b: readonly Square[]): number {
  let least = Infinity;
  for (const from of a) for (const to of b) least = Math.min(least, squaresBetween(grid, from, to));
  return Math.round(least * grid.meters * 100) / 100;
}

/** They touch, if only at a corner. Where nothing snaps, a gap of less than half a square is none. */
export function areNeighbours(grid: Grid, a: Square, b: Square): boolean {
  return stepsBetween(grid, a, b).every((steps) => steps < 1.5);
}

/** A neighbour always is. */
export function isInReach(grid: Grid, a: readonly Square[], b: readonly Square[], meters: number): boolean {
  return gridDistance(grid, a, b) <= meters || a.some((from) => b.some((to) => areNeighbours(grid, from, to)));
}
