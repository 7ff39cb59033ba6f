// The picture on which an area is aimed, in the scene's own pixels. It shows only those who are in view.
import type { Figure } from "../../data/areas.ts";
import type { Position } from "../../data/positions.ts";
import { isFoeOf, isFriendOf } from "../../data/sides.ts";
import { findActor, findToken } from "../../foundry/lookup.ts";
import { tokenPicture } from "../../foundry/token-picture.ts";
import {
  areaTest,
  centresIn,
  cornersOf,
  farthestOf,
  gridDistance,
  type Area,
  type Grid,
  type Point,
  type Square,
} from "../../rules/index.ts";

export interface View {
  from: Point;
  to: Point;
}

/** In squares: how much empty ground is shown round the user. */
const [LEAST_AROUND, MOST_AROUND] = [2, 8];
/** Beyond this many across, squares are too small to see, and too many to draw. */
const MOST_ACROSS = 80;

/** The user, some ground, and all whom the area could take. `first` is shown even if it is out of reach. */
export function viewOf(user: Position, area: Area, range: number | null, figures: Figure[], first?: string): View {
  const { grid, scene, squares } = user;
  const farthest = farthestOf(area, range) ?? Infinity;
  const near = figures.filter((each) => each.uuid === first || gridDistance(grid, squares, each.squares) <= farthest);
  const padded = (points: readonly Point[], meters: number): Point[] => {
    const margin = (Math.min(MOST_AROUND, Math.max(LEAST_AROUND, Math.ceil(meters / grid.meters))) + 0.5) * grid.size;
    return points.flatMap(({ x, y }) => [-margin, margin].map((by) => ({ x: x + by, y: y + by })));
  };
  const others = near.flatMap((each) => each.squares);
  const points = [
    ...padded(squares, farthest),
    ...padded(others, area.shape === "circle" && range !== 0 ? area.size : 0),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const { width, height } = scene.dimensions;
  return {
    from: { x: Math.max(0, Math.min(...xs)), y: Math.max(0, Math.min(...ys)) },
    to: { x: Math.min(width, Math.max(...xs)), y: Math.min(height, Math.max(...ys)) },
  };
}

function pathOf(grid: Grid, centres: readonly Point[]): string {
  const corners = cornersOf(grid);
  const outline = ({ x, y }: Point): string =>
    `M${corners.map((corner) => `${(x + corner.x).toFixed(1)},${(y + corner.y).toFixed(1)}`).join("L")}Z`;
  return centres.map(outline).join("");
}

function markOf({ token, grid }: Position, { uuid, name, actor, hidden, squares }: Figure, taken: Set<string>): object {
  const middle = (axis: keyof Point): number => squares.reduce((sum, each) => sum + each[axis], 0) / squares.length;
  const radius = Math.sqrt(squares.length) * grid.size * 0.4;
  const [x, y] = [middle("x"), middle("y")];
  const side = isFoeOf(token.uuid, uuid) ? "foe" : isFriendOf(token.uuid, uuid) ? "friend" : "neutral";
  const shown = findActor(uuid);
  return {
    uuid,
    name,
    hidden,
    x,
    y,
    radius,
    picture: { src: shown && tokenPicture(shown, findToken(uuid)), x: x - radius, y: y - radius, size: 2 * radius },
    side: uuid === token.uuid ? "user" : side,
    taken: taken.has(actor),
  };
}

export interface Picture {
  user: Position;
  area: Area;
  aim: Square | null;
  view: View;
  figures: Figure[];
  /** The UUIDs of the actors who are ticked. */
  taken: Set<string>;
}

/** For `dialogs/aim-map`. */
export function pictureOf({ user, area, aim, view, figures, taken }: Picture): object {
  const { from, to } = view;
  const [width, height] = [Math.max(1, to.x - from.x), Math.max(1, to.y - from.y)];
  const finest = Math.max(width, height) / MOST_ACROSS;
  const hasLines = user.grid.kind !== "gridless" && user.grid.size >= finest;
  const cells: Grid = hasLines ? user.grid : { ...user.grid, kind: "square", size: finest };
  const margin = (by: number, { x, y }: Point): Point => ({ x: x + by, y: y + by });
  const centres = centresIn(cells, margin(-cells.size / 2, from), margin(cells.size / 2, to));
  const isInside = areaTest(user.grid, area, user.squares, aim);
  // Seen from above: a shape that slopes is drawn at both its ends' heights.
  const heights = [...new Set([user.squares[0]?.z ?? 0, aim?.z ?? user.squares[0]?.z ?? 0])];
  const covered = centres.filter((centre) => heights.some((z) => isInside({ ...centre, z })));
  return {
    viewBox: [from.x, from.y, width, height].join(" "),
    ground: { ...from, width, height },
    lines: hasLines ? pathOf(cells, centres) : "",
    covered: pathOf(cells, covered),
    marks: figures.map((figure) => markOf(user, figure, taken)),
    aim: aim && { ...aim, radius: user.grid.size * 0.55 },
  };
}
