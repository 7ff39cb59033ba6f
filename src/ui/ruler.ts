// Only the user's own drag is judged, so nobody reads another's budget from it; the path behind keeps core's style.
import { paceFor } from "../commands/movement/charges.ts";
import { metersOf } from "../commands/movement/path.ts";
import { isForced, walkingSlot } from "../commands/movement/slot.ts";
import { formatNumber, localize } from "../foundry/i18n.ts";
import type { Pace } from "../rules/encounter/index.ts";

type Core = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = Parameters<Core["_getSegmentStyle"]>[0];

const BANDS = {
  within: { color: 0x2fa84f, thickness: 1 },
  bought: { color: 0xf0b400, thickness: 1.75 },
  beyond: { color: 0xe0342b, thickness: 2.5 },
};

function readingAt(token: TokenDocument, waypoint: Waypoint): Pace | "forced" | null {
  const slot = waypoint.stage === "planned" && waypoint.userId === game.user.id && walkingSlot(token);
  if (!slot) return null;
  if (isForced(token, slot)) return "forced";
  // `measurement` also counts core's history, which knows nothing of refunds or heroic turns.
  const steps: Waypoint[] = [];
  for (let step: Waypoint | null = waypoint; step?.stage === "planned"; step = step.previous) steps.push(step);
  return paceFor(slot, metersOf(token, steps));
}

function wordsFor(pace: Pace): string {
  if (pace.band === "within") return localize("AH.Movement.Ruler.within", { left: pace.left });
  if (pace.band !== "beyond") {
    return localize(pace.actions === 1 ? "AH.Movement.Ruler.action" : "AH.Movement.Ruler.actions", { ...pace });
  }
  const { refusal } = pace;
  return localize(`AH.Movement.Ruler.${refusal === "tooFar" || refusal === "grappled" ? refusal : "outOfTurn"}`);
}

export class HeroicRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  #paint<Style extends { color?: unknown; width?: number }>(style: Style, waypoint: Waypoint): Style {
    const reading = readingAt(this.token.document, waypoint);
    if (!reading || reading === "forced") return style;
    const { color, thickness } = BANDS[reading.band];
    return { ...style, color, ...(style.width && { width: style.width * thickness }) };
  }

  protected override _getSegmentStyle(waypoint: Waypoint): ReturnType<Core["_getSegmentStyle"]> {
    return this.#paint(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getWaypointStyle(waypoint: Waypoint): ReturnType<Core["_getWaypointStyle"]> {
    return this.#paint(super._getWaypointStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    ...args: Parameters<Core["_getGridHighlightStyle"]>
  ): ReturnType<Core["_getGridHighlightStyle"]> {
    return this.#paint(super._getGridHighlightStyle(...args), args[0]);
  }

  protected override _getWaypointLabelContext(
    ...args: Parameters<Core["_getWaypointLabelContext"]>
  ): ReturnType<Core["_getWaypointLabelContext"]> {
    const context = super._getWaypointLabelContext(...args);
    const reading = context && readingAt(this.token.document, args[0]);
    if (!context || !reading) return context;
    if (reading === "forced") return { ...context, cost: { total: localize("AH.Movement.Ruler.forced"), units: "" } };
    const total = reading.cost === Infinity ? "∞" : formatNumber(reading.cost);
    const cssClass = `${context.cssClass} ah-pace ah-${reading.band}`;
    return { ...context, cssClass, cost: { total, units: `m · ${wordsFor(reading)}` } };
  }
}
