// What the tracker's own buttons do, by their `data-action`.
import { awardX } from "../../commands/encounter/corrections.ts";
import { withdrawHeroic } from "../../commands/encounter/turns.ts";
import { encounterOf } from "../../data/combat.ts";
import type { Slot } from "../../data/slot.ts";
import { openDisputeDialog } from "../dialogs/gm-dialogs.ts";
import { declare } from "../heroic/offer.ts";
import { run } from "../run.ts";
import { SMALL_ACTIONS } from "../small-actions.ts";
import { openAmbush, openCorrection, openScene } from "./dialogs.ts";
import { acceptOffer, leaveOrBreak, openGrouping, toggleGroupHidden } from "./grouping.ts";

/** `value` is the button's. */
export const COMBAT_ACTIONS: Record<string, (combat: Combat.Stored, value: string) => Promise<unknown>> = {
  startCombat: async (combat) => combat.startCombat(),
  nextTurn: async (combat) => combat.nextTurn(),
  previousTurn: async (combat) => combat.previousTurn(),
  nextRound: async (combat) => combat.nextRound(),
  previousRound: async (combat) => combat.previousRound(),
  endCombat: async (combat) => combat.endCombat(),
  withdrawHeroic: async ({ uuid }) => run(withdrawHeroic, { combat: uuid }),
  ambush: async (combat) => openAmbush(combat),
  groupAlike: async (combat, first) => acceptOffer(combat, encounterOf(combat), first),
  editScene: async (combat) => openScene(combat),
  forecast: async (combat) => (await import("../forecast/window.ts")).openForecast(combat),
  dispute: async () => openDisputeDialog(),
};

/** On a group's row, the slot is its first member's. */
export const ROW_ACTIONS: Record<string, (slot: Slot, value: string) => Promise<unknown>> = {
  heroicAction: declare,
  awardX: async ({ combatant }, x) => run(awardX, { combatant: combatant.uuid, x }),
  correctTurn: async (slot) => openCorrection(slot),
  pickGroup: async (slot) => openGrouping(slot),
  ungroup: leaveOrBreak,
  hideGroup: toggleGroupHidden,
  rollGroup: async ({ combat, combatant }) => combat.rollInitiative([combatant.id]),
  ...SMALL_ACTIONS,
};
