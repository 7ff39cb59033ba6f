// A1–A3. How far something reaches, and how many it takes.
import type { AttackKind } from "./names.ts";

export const AREA_SHAPES = ["circle", "cone", "line"] as const;
export type AreaShape = (typeof AREA_SHAPES)[number];

export interface Area {
  shape: AreaShape;
  /** Metres: a circle's radius, or the length of a cone or a line. */
  size: number;
  foesOnly: boolean;
}

export interface Reach {
  /** Metres. Null is not checked. */
  range: number | null;
  /** Null is any number. An area takes all who are inside it, whatever this says. */
  targets: number | null;
  area: Area | null;
}

/** Metres. */
export const ARMS_REACH = 1;

/** The range of an attack that does not state one. */
export function usualRange(kind: AttackKind): number | null {
  return kind === "melee" || kind === "unarmed" ? ARMS_REACH : null;
}
