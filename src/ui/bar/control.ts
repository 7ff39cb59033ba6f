import type { Click } from "../rolls.ts";

/** One button of the turn bar. Its texts are plain, and in the user's language. */
export interface Control {
  /** Its `data-press`: the same across redraws, and no other button's. */
  key: string;
  label: string;
  icon?: string;
  img?: string;
  /** In small print: a cost, or a chance. */
  detail?: string;
  /** The actions that it costs, as `actionsView` draws them. */
  pips?: string;
  /** Why it cannot be used now. */
  reason?: string;
  /** For its tooltip. It is worked out only when that shows, since there may be a hundred. */
  hint?: () => string;
  look?: "primary" | "heroic" | "reaction" | "icon";
  pressed?: boolean;
  expanded?: boolean;
  use: (click: Click) => unknown;
}
