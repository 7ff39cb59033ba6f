// A8. A reaction answers a hit: its user takes the blow, guards the target, or softens the damage.

export const REACTIONS = ["take", "guard", "soften"] as const;
export type ReactionKind = (typeof REACTIONS)[number];
