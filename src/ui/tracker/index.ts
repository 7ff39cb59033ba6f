import { registerKey } from "../heroic/key.ts";
import { showNotices } from "../heroic/notices.ts";
import { redrawOnActorChanges } from "./actor-changes.ts";
import { describeToCarousel } from "./carousel.ts";
import { HeroicTracker } from "./tracker.ts";

export function registerTracker(): void {
  CONFIG.ui.combat = HeroicTracker;
  describeToCarousel();
  registerKey();
  Hooks.once("ready", () => {
    showNotices();
    redrawOnActorChanges();
  });
}
