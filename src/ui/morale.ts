import { SYSTEM_ID } from "../foundry/system.ts";
import { uses } from "../rules/index.ts";
import { profile } from "../settings.ts";

/** Only where the table uses it. One that is not normal changes the dice all the same, so it is never out of sight. */
export function showsMorale({ system }: Actor.Known): boolean {
  return uses(profile(), "difficulty") || game.settings.get(SYSTEM_ID, "morale") || system.morale !== "normal";
}
