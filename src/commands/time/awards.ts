// C7: an X that is awarded outside a combat waits in a world setting, until a turn passes or a combat takes it.
import { membersOf } from "../../data/combatant.ts";
import { awards } from "../../data/situations.ts";
import type { Step } from "../../engine/operation.ts";
import { settingSteps } from "../../engine/steps/world.ts";
import { findActor } from "../../foundry/lookup.ts";
import { isActive } from "../../rules/encounter/index.ts";
import { combatUses } from "../../rules/index.ts";
import type { Draft } from "../draft/draft.ts";

/** Those of deleted actors go too. */
export function awardSteps(wanted: Record<string, number>): Step[] {
  return settingSteps(
    "awards",
    Object.entries(wanted).filter(([uuid, x]) => x > 0 && findActor(uuid)),
  );
}

/** As a turn starts, for those who have come into the combat with an award. One from the tracker is newer. */
export function handAwardsToCombat({ combat, state, steps }: Draft): void {
  const waiting = awards();
  if (Object.keys(waiting).length === 0) return;
  for (const combatant of membersOf(combat)) {
    const [fighter, uuid] = [state.fighters[combatant.id], combatant.actor?.uuid ?? ""];
    const x = waiting[uuid];
    if (!fighter || !x) continue;
    if (fighter.skill === 0 && combatUses(state.kind, "x")) {
      fighter.skill = x;
      fighter.skillExpiring = isActive(state, combatant.id);
    }
    waiting[uuid] = 0;
  }
  steps.push(...awardSteps(waiting));
}
