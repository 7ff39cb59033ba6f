import { alwaysShowIcon } from "../compat.ts";
import { localize } from "../foundry/i18n.ts";
import { derivedId } from "../foundry/ids.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { allStatuses, conditionOf, isFallen, isForbidden, statusIcon, statusKey, type Status } from "../rules/index.ts";
import type { EffectData, EffectFlags } from "./effects.ts";

/** A fixed id, so that two clients adding one status at once cannot add it twice. */
export function statusEffectId(status: string): string {
  // An id is 16 letters and digits, which a module's name for its status may not fit.
  return /^[a-z]{1,14}$/i.test(status) ? `ah${status}`.padEnd(16, "0") : derivedId("status", status);
}

export function statusEffect(status: Status, flags: EffectFlags = {}): EffectData {
  return {
    name: localize(statusKey(status)),
    img: statusIcon(status),
    statuses: [status],
    flags: { [SYSTEM_ID]: flags },
    ...alwaysShowIcon(),
  };
}

/** The ids of the actor's own effects that give a status. */
export function effectsWith(actor: Actor, status: string): string[] {
  return actor.effects.filter((effect) => effect.statuses.has(status)).map(({ id }) => id ?? "");
}

/** Those of them that are in force. */
export function activeEffectsWith(actor: Actor, status: string): string[] {
  return effectsWith(actor, status).filter((id) => actor.effects.get(id)?.active);
}

/** C10: read from HP, which the token HUD and modules change without our commands. */
export function isDown(actor: Actor.Known): boolean {
  return isFallen(actor.system.hp) || isForbidden("acting", actor.statuses);
}

/** From that combat, or with none from any. A flight of format 1 names no combat, and counts in all. */
export function hasFled(actor: Actor, combat?: Combat | null): boolean {
  if (!actor.statuses.has("fleeing")) return false;
  const { fled, fledFrom } = actor.effects.get(statusEffectId("fleeing"))?.flags[SYSTEM_ID] ?? {};
  return fled === true && (!combat || !fledFrom || fledFrom === combat.id);
}

/** C9. `wasAttacked`: by an earlier blow that is yet to be written, and ends their surprise. */
export function isDefenseless(actor: Actor.Known, wasAttacked = false): boolean {
  const statuses = [...actor.statuses].filter((status) => !wasAttacked || status !== "surprised");
  return isDown(actor) || isForbidden("defending", statuses);
}

function statusEntries(): CONFIG.StatusEffect[] {
  return allStatuses().map((id) => ({
    id,
    _id: statusEffectId(id),
    name: statusKey(id),
    img: statusIcon(id),
    hud: !conditionOf(id)?.derived,
  }));
}

export function registerStatuses(): void {
  CONFIG.statusEffects = statusEntries();
  // Modules have had their `init` by then. Some change our table, and others add to core's list.
  Hooks.once("setup", () => {
    CONFIG.statusEffects = [...statusEntries(), ...CONFIG.statusEffects.filter(({ id }) => !conditionOf(id))];
  });
}

/** A9: null unless the actor is mounted, and its sheet gives the mount's speed. */
export function mountSpeedOf(actor: { statuses: Set<string>; system: { mountSpeed: number | null } }): number | null {
  return actor.statuses.has("mounted") ? actor.system.mountSpeed : null;
}
