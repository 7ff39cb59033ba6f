// Foundry centres a window in the viewport, where on a small screen a tall sheet covers the hotbar.

export interface Place {
  top?: number | null;
  height?: number | "auto";
}

const MARGIN = 8;
/** Below this a sheet is of no use, and had better cover something. */
const LEAST_HEIGHT = 300;

/** The top of the hotbar, or of what is docked above it. */
function floor(): number {
  const boxes = [...document.querySelectorAll("#hotbar, #ui-bottom .ah")].map((each) => each.getBoundingClientRect());
  // A module may hide the hotbar, or move it up the screen.
  return Math.min(innerHeight, ...boxes.map(({ top }) => top).filter((top) => top > innerHeight / 2));
}

/** Where a sheet opens. A place that its user gave it stays, as far as it is clear. */
export function clearOfHotbar(place: Place | undefined): Place | undefined {
  if (typeof place?.height !== "number") return place;
  const bottom = floor() - MARGIN;
  const height = Math.min(place.height, Math.max(LEAST_HEIGHT, bottom - MARGIN));
  const top = Math.min(place.top ?? (innerHeight - height) / 2, bottom - height);
  return { ...place, height, top: Math.max(0, top) };
}
