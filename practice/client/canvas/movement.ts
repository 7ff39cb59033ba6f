import { byId, clamp, h, trackPointer } from "../ui/dom.ts";
import type { Point } from "../ui/host.ts";
import { atPoint, canvas, cellSize } from "./canvas.ts";
import { rulerWaypoints } from "./path.ts";
import { drawRuler } from "./ruler.ts";
import type { Token } from "./token.ts";

/** This seat's own moves, for Ctrl+Z. */
const moves: { token: Token; origin: Point }[] = [];

function shifted({ document, w, h: height }: Token, columns: number, rows: number): Point {
  const { width: sceneWidth = 0, height: sceneHeight = 0 } = canvas.scene ?? {};
  const snap = (start: number, cells: number): number => Math.round(start / cellSize() + cells) * cellSize();
  return {
    x: clamp(snap(document.x, columns), 0, sceneWidth - w),
    y: clamp(snap(document.y, rows), 0, sceneHeight - height),
  };
}

function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

async function move(token: Token, to: Point, method: string): Promise<void> {
  const { document } = token;
  const origin = { x: document.x, y: document.y };
  if (same(origin, to)) return;
  const waypoint = { ...to, action: document.movementAction, snapped: true, explicit: true, checkpoint: true };
  if (await document.move([waypoint], { method })) moves.push({ token, origin });
}

export function dragToken(token: Token, start: PointerEvent): void {
  const layer = byId("ruler");
  const cell = token.element.offsetWidth / token.document.width;
  let destination: Point | undefined;

  const preview = async (dx: number, dy: number): Promise<void> => {
    const to = shifted(token, dx / cell, dy / cell);
    if (destination ? same(destination, to) : Math.hypot(dx, dy) < cell / 2) return;
    destination = to;
    const drawn = await drawRuler(token.ruler, rulerWaypoints(token, to));
    const style = `${atPoint(to)} width: ${token.element.offsetWidth}px`;
    if (destination === to)
      layer.replaceChildren(h("img", { src: token.document.texture.src, alt: "", style }), ...drawn);
  };
  trackPointer(start, preview, (released) => {
    if (released && destination) void move(token, destination, "dragging");
    destination = undefined;
    layer.replaceChildren();
  });
}

export function stepControlled(columns: number, rows: number): boolean {
  for (const token of canvas.tokens.controlled) void move(token, shifted(token, columns, rows), "keyboard");
  return canvas.tokens.controlled.length > 0;
}

export function liftControlled(squares: number): boolean {
  for (const { document } of canvas.tokens.controlled) {
    const elevation = document.elevation + squares * (canvas.grid?.distance ?? 1);
    void document.move([{ elevation }], { method: "keyboard" });
  }
  return canvas.tokens.controlled.length > 0;
}

export function undoMove(): boolean {
  const last = moves.pop();
  if (!last || !canvas.tokens.get(last.token.id)) return false;
  void last.token.document.move([{ ...last.origin, action: "displace" }], { method: "undo", isUndo: true });
  return true;
}
