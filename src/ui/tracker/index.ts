import { ACTOR_HOOKS } from "../../commands/encounter/reconcile.ts";
import { actorOf, participantOfCombatant, turnStatsOf } from "../../data/combatant.ts";
import { nameWithStatuses } from "../effect-names.ts";
import { registerKey } from "../heroic/key.ts";
import { showNotices } from "../heroic/notices.ts";
import { countsOf } from "../situations/counts.ts";
import { describeToCarousel } from "./carousel.ts";
import { HeroicTracker } from "./tracker.ts";

const OTHER_HOOKS = [...ACTOR_HOOKS, "createItem", "updateItem", "deleteItem", "updateToken"] as const;

/** All that rows take from actors and tokens, whose changes core does not redraw the tracker for. */
function actorsAsShown(): string {
  const shown = game.combats.contents.map(({ combatants }) =>
    combatants.map((each) => [
      turnStatsOf(each),
      participantOfCombatant(each),
      each.isOwner,
      actorOf(each)?.system.hp,
      each.actor?.appliedEffects.map(nameWithStatuses),
      countsOf(actorOf(each), true),
    ]),
  );
  return JSON.stringify(shown);
}

function redrawOnChanges(): void {
  let drawn = actorsAsShown();
  const redraw = foundry.utils.debounce(() => {
    const now = actorsAsShown();
    if (now !== drawn) void ui.combat?.render();
    drawn = now;
  }, 0);
  for (const hook of OTHER_HOOKS) Hooks.on(hook, redraw);
}

export function registerTracker(): void {
  CONFIG.ui.combat = HeroicTracker;
  describeToCarousel();
  registerKey();
  Hooks.once("ready", () => {
    showNotices();
    redrawOnChanges();
  });
}
