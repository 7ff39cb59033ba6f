// A1. Where tokens stand, read from their documents alone: the acting tab may be on another scene, or have no canvas.
import { findToken } from "../foundry/lookup.ts";
import {
  combatUses,
  gridDistance,
  isInReach,
  metersPerUnit,
  squaresOf,
  type Diagonals,
  type Grid,
  type Square,
} from "../rules/index.ts";
import { fightOf } from "./slot.ts";

/** By `CONST.GRID_TYPES`. */
const KINDS: Grid["kind"][] = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"];

/** By `CONST.GRID_DIAGONALS`. Where diagonals are illegal, the way round is two steps. */
const DIAGONALS: Diagonals[] = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating1",
  "alternating2",
  "rectilinear",
];

export function gridOf({ grid }: Scene): Grid {
  const { size, distance, units } = grid;
  const kind = KINDS[grid.type] ?? "gridless";
  const isHex = kind === "hexRows" || kind === "hexColumns";
  return {
    kind,
    size,
    meters: distance * metersPerUnit(units),
    diagonals: DIAGONALS["diagonals" in grid ? Number(grid.diagonals) : 0] ?? "equidistant",
    // Odd and even grids differ only in where their first hexagon is.
    origin: isHex ? grid.getCenterPoint({ i: 0, j: 0 }) : { x: size / 2, y: size / 2 },
  };
}

/** From what is stored, which is where a token that is still gliding will stop. */
export function squaresUnder({ _source: token }: TokenDocument, scene: Scene): Square[] {
  const { x, y, elevation, width, height } = token;
  return squaresOf(gridOf(scene), { x, y, z: (elevation / scene.grid.distance) * scene.grid.size, width, height });
}

export interface Position {
  token: TokenDocument;
  scene: Scene;
  grid: Grid;
  squares: Square[];
}

/** Null for what is not a token on a scene. */
export function positionOf(uuid: string): Position | null {
  const token = findToken(uuid);
  const scene = token?.parent;
  return scene ? { token, scene, grid: gridOf(scene), squares: squaresUnder(token, scene) } : null;
}

function onOneScene(a: string, b: string): [Grid, Square[], Square[]] | null {
  const [from, to] = [positionOf(a), positionOf(b)];
  return from && to?.scene === from.scene ? [from.grid, from.squares, to.squares] : null;
}

/** By tokens' UUIDs. Null unless both are tokens on one scene. */
export function metersBetween(a: string, b: string): number | null {
  const pair = onOneScene(a, b);
  return pair && gridDistance(...pair);
}

/** A neighbour always is. Null unless both are tokens on one scene. */
export function isWithin(a: string, b: string, meters: number): boolean | null {
  const pair = onOneScene(a, b);
  return pair && isInReach(...pair, meters);
}

/** Range is checked where movement is counted. */
export function checksRange(user: string): boolean {
  const actor = findToken(user)?.actor;
  const slot = actor && fightOf(actor);
  return !!slot && combatUses(slot.state.kind, "meters");
}

export function isOutOfRange(user: string, target: string, range: number | null): boolean {
  return range !== null && isWithin(user, target, range) === false && checksRange(user);
}

export function isAimOutOfRange({ token, grid, squares }: Position, aim: Square, range: number | null): boolean {
  return range !== null && !isInReach(grid, squares, [aim], range) && checksRange(token.uuid);
}
