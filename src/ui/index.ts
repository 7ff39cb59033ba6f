import { onSettingChange, SHEET_SETTINGS } from "../settings.ts";
import { registerCards } from "./cards/index.ts";
import { watchGestures } from "./gesture.ts";
import { registerGMTools } from "./gm-tools.ts";
import { shareKeys } from "./key-focus.ts";
import { registerPosts } from "./posts/index.ts";
import { redrawActors } from "./redraw.ts";
import { registerLinks } from "./requests/index.ts";
import { registerRewards } from "./rewards/award-dialog.ts";
import { HeroicRuler } from "./ruler.ts";
import { registerSheets } from "./sheets/index.ts";
import { registerSituationInterface } from "./situations/index.ts";
import { preloadTemplates } from "./templates.ts";
import { addHudButtons } from "./token-hud.ts";
import { registerTracker } from "./tracker/index.ts";
import { registerCopying } from "./transfer/index.ts";
import { showWaitingRequests } from "./waiting.ts";
import { registerWelcome } from "./welcome/index.ts";

export function registerInterface(): void {
  watchGestures(document);
  shareKeys(document);
  registerCards();
  registerPosts();
  registerSheets();
  registerGMTools();
  registerTracker();
  registerLinks();
  registerCopying();
  registerWelcome();
  registerSituationInterface();
  registerRewards();
  for (const key of SHEET_SETTINGS) onSettingChange(key, redrawActors);
  showWaitingRequests();
  CONFIG.Token.rulerClass = HeroicRuler;
  Hooks.on("renderTokenHUD", addHudButtons);
  Hooks.once("ready", preloadTemplates);
}
