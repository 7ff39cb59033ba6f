// A5, A7, A10. How long effects and an ability's uses last, and what an effect does each turn.
import type { Pool } from "./pools.ts";

/** What ends an effect, or gives an ability its uses back. */
export const PERIODS = ["fight", "rest"] as const;
export type Period = (typeof PERIODS)[number];

/** As its bearer's turn starts. `damage` and `healing` are formulas. */
export interface EachTurn {
  damage?: string;
  healing?: string;
  element?: string;
  /** E13: the damage ignores armour. */
  raw?: boolean;
  /** Metres. With one it is an aura: the damage goes to the foes within it, and the healing to the friends. */
  radius?: number | null;
}

export function isAtHalf({ value, max }: Pool): boolean {
  return value * 2 <= max;
}
