import { CONFIG } from "../core/globals.ts";
import type { Grid } from "./scene.ts";

export interface Position {
  x: number;
  y: number;
  elevation: number;
}

export interface Waypoint extends Position {
  action: string;
  checkpoint?: boolean;
  movementId?: string;
  cost?: number;
}

export interface Totals {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
}

type CostFunction = (baseCost: number, from: object, to: object, distance: number, segment: object) => number;

export interface MovementAction {
  label: string;
  icon: string;
  measure?: boolean;
  teleport?: boolean;
  getCostFunction?(token: object, options: object): CostFunction;
}

/** By the grid's diagonal rule: equidistant, exact, approximate, rectilinear. */
const DIAGONAL_LENGTHS = [1, Math.SQRT2, 1.5, 2];
/** The same, through a cube. No source gives the approximate one. */
const CUBE_DIAGONAL_LENGTHS = [1, Math.sqrt(3), 1.75, 3];

export function sum(parts: Totals[]): Totals {
  const total = (key: keyof Totals): number => parts.reduce((result, part) => result + part[key], 0);
  return { distance: total("distance"), cost: total("cost"), spaces: total("spaces"), diagonals: total("diagonals") };
}

/** `token` is null if it is not drawn: only the canvas asks what an action costs. */
export function measureSegment(token: object | null, grid: Grid, from: Position, to: Waypoint): Totals {
  const action = CONFIG.Token.movement.actions[to.action];
  if (!action) throw new Error(`Invalid movement action "${to.action}"`);
  if (action.measure === false) return sum([]);
  const inSquares = ({ x, y, elevation }: Position): number[] => [
    y / grid.size,
    x / grid.size,
    elevation / grid.distance,
  ];
  const offset = (position: Position): object => {
    const [i, j, k] = inSquares(position).map(Math.floor);
    return { i, j, k };
  };
  const steps = inSquares(to).map((end, axis) => Math.abs(end - (inSquares(from)[axis] ?? 0)));
  const [cubes = 0, diagonals = 0, spaces = 0] = steps.toSorted((a, b) => a - b);
  const extra = (lengths: number[]): number => (lengths[grid.diagonals] ?? 1) - 1;
  const onGrid = spaces + (diagonals - cubes) * extra(DIAGONAL_LENGTHS) + cubes * extra(CUBE_DIAGONAL_LENGTHS);
  const squares = grid.type ? onGrid : Math.hypot(...steps);
  const distance = squares * grid.distance;
  const price = token && action.getCostFunction?.(token, {});
  const cost = price?.(distance, offset(from), offset(to), distance, to) ?? distance;
  return { distance, cost, spaces, diagonals };
}

export function defaultMovementActions(): Record<string, MovementAction> {
  const action = (name: string, icon: string, times = 1): [string, MovementAction] => {
    const getCostFunction = (): CostFunction => (cost) => cost * times;
    const label = `TOKEN.MOVEMENT.ACTIONS.${name}.label`;
    const teleport = name === "blink" || name === "displace";
    return [name, { label, icon: `fa-solid fa-${icon}`, measure: times > 0, teleport, getCostFunction }];
  };
  return Object.fromEntries([
    action("walk", "person-walking"),
    action("fly", "dove"),
    action("swim", "person-swimming"),
    action("burrow", "person-digging"),
    action("crawl", "person-praying", 2),
    action("climb", "mountain", 2),
    action("jump", "person-running", 2),
    action("blink", "bolt"),
    action("displace", "shuffle", 0),
  ]);
}
