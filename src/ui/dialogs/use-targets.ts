// The use dialog's list of targets: who comes first, and how far each one is.
import { isHarmful } from "../../data/actions.ts";
import type { Action } from "../../data/card/action.ts";
import type { Participant } from "../../data/card/participant.ts";
import { isOutOfRange, metersBetween } from "../../data/positions.ts";
import { isFoeOf, isFriendOf } from "../../data/sides.ts";
import { isDown } from "../../data/statuses.ts";
import { localize } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { isInView, markedTargets, targetCandidates, type Candidate } from "../targets.ts";

export interface TargetRow extends Candidate {
  fallen: boolean;
}

/** It has nothing to give a target. Other help with a range of 0 can still reach a neighbour (A1). */
function isForUserAlone(action: Action): boolean {
  const { reach, healing, restoring, cures, effects } = action;
  const helps = healing || restoring || cures.length > 0 || effects.some(({ on }) => on !== "user");
  return reach?.range === 0 && !reach.area && !helps && !isHarmful(action);
}

/** Whom a click is meant for. A potion is for its drinker, not for the enemy that they still have marked. */
export function intendedTargets(action: Action): string[] {
  const isPotion = action.consumes && !isHarmful(action) && !action.reach?.area;
  return isPotion || isForUserAlone(action) ? [] : markedTargets();
}

/** The tracker may name someone whom this user cannot see on the map. */
function metersTo(user: string, target: string): number | null {
  return isInView(target) ? metersBetween(user, target) : null;
}

/** Foes before friends, or the reverse for help; the nearest first; the fallen last. */
export function targetRows(user: Participant, action: Action): TargetRow[] {
  const harms = isHarmful(action);
  const intended = intendedTargets(action).slice(0, action.reach?.targets === 1 && !action.reach.area ? 1 : undefined);
  const rows = targetCandidates(harms || intended.length > 0 ? intended : [user.actor])
    .filter(({ actor, checked }) => checked || (harms ? actor !== user.actor : !isForUserAlone(action)))
    .map((candidate) => {
      const { uuid } = candidate;
      const actor = findActor(uuid);
      const friendliness = Number(isFriendOf(user.uuid, uuid)) - Number(isFoeOf(user.uuid, uuid));
      const meters = candidate.actor === user.actor ? -1 : (metersTo(user.uuid, uuid) ?? Number.MAX_VALUE);
      return { ...candidate, fallen: !!actor && isDown(actor), side: harms ? friendliness : -friendliness, meters };
    });
  return rows.toSorted((a, b) => Number(a.fallen) - Number(b.fallen) || a.side - b.side || a.meters - b.meters);
}

export function targetsLegend({ reach }: Action): string {
  if (reach?.area) return localize("AH.Reach.inside");
  const limit = reach?.targets ?? null;
  if (limit === null) return localize("AH.Input.targets");
  return limit === 1 ? localize("AH.Reach.oneTarget") : localize("AH.Reach.upTo", { limit });
}

export function targetInputs(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("[name=targets]")];
}

export function distanceText(meters: number, isTooFar: boolean): string {
  const distance = localize("AH.Reach.meters", { meters: Math.round(meters * 10) / 10 });
  return isTooFar ? `${distance}, ${localize("AH.Reach.tooFar")}` : distance;
}

export function showDistances(form: HTMLFormElement, user: string, range: number | null): void {
  for (const { value: target, parentElement: row } of targetInputs(form)) {
    const note = row?.querySelector(".ah-distance");
    if (!note) continue;
    const meters = target === user ? null : metersTo(user, target);
    const isTooFar = meters !== null && isOutOfRange(user, target, range);
    note.textContent = meters === null ? "" : distanceText(meters, isTooFar);
    note.classList.toggle("ah-too-far", isTooFar);
  }
}
