import { type Data, host, type Point, type Waypoint } from "../ui/host.ts";
import { canvas, cellSize } from "./canvas.ts";
import type { Token } from "./token.ts";

export interface RulerWaypoint extends Waypoint {
  index: number;
  stage: "passed" | "planned";
  explicit: boolean;
  center: Point;
  size: { width: number; height: number };
  actionConfig: Data | undefined;
  measurement: { cost: number; distance: number; backward: { cost: number; distance: number } | null };
  previous: RulerWaypoint | null;
  next: RulerWaypoint | null;
}

type Step = Waypoint & Pick<RulerWaypoint, "stage" | "explicit">;

function cellsBetween(from: Point, to: Point): number {
  return Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / cellSize());
}

/** One step for each square on the straight way to `to`. */
function plan({ document }: Token, to: Point): Step[] {
  const count = cellsBetween(document, to);
  const along = (axis: "x" | "y", index: number): number =>
    document[axis] + Math.round(((to[axis] - document[axis]) * index) / (count || 1) / cellSize()) * cellSize();
  const action = document.movementAction;
  const points = Array.from({ length: count + 1 }, (_, index) => ({
    x: along("x", index),
    y: along("y", index),
    action,
  }));
  const measured = document.measureMovementPath(points).waypoints;
  return points.map((point, index) => {
    const cost = (measured[index]?.cost ?? 0) - (measured[index - 1]?.cost ?? 0);
    return { ...point, cost, movementId: null, stage: "planned", explicit: index === 0 || index === count };
  });
}

/** The recorded history comes first, so `measurement` counts the whole turn and not only this drag. */
export function rulerWaypoints(token: Token, to: Point): RulerWaypoint[] {
  const history = token.document.movementHistory.map((step): Step => ({ ...step, stage: "passed", explicit: true }));
  const waypoints: RulerWaypoint[] = [];
  for (const step of [...history, ...plan(token, to).slice(history.length ? 1 : 0)]) {
    const previous = waypoints.at(-1) ?? null;
    const distance = previous ? cellsBetween(previous, step) * (canvas.grid?.distance ?? 1) : 0;
    const before = previous?.measurement ?? { cost: 0, distance: 0 };
    const backward = previous && { cost: step.cost, distance };
    const waypoint = {
      elevation: token.document.elevation,
      hidden: token.document.hidden,
      unreachable: false,
      userId: host.game.user.id,
      ...step,
      index: waypoints.length,
      center: { x: step.x + token.w / 2, y: step.y + token.h / 2 },
      size: { width: token.w, height: token.h },
      actionConfig: host.CONFIG.Token.movement.actions[step.action],
      measurement: { cost: before.cost + step.cost, distance: before.distance + distance, backward },
      previous,
      next: null,
    };
    if (previous) previous.next = waypoint;
    waypoints.push(waypoint);
  }
  return waypoints;
}
