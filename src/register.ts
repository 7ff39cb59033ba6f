import { reconcileAll } from "./commands/encounter/reconcile.ts";
import { registerCommands } from "./commands/index.ts";
import { playAllPosts } from "./commands/posts/play.ts";
import { registerConfig } from "./config.ts";
import { isStamped, registerFormat } from "./data/format.ts";
import { registerDataModels } from "./data/index.ts";
import { registerRolls } from "./dice/index.ts";
import { registerDocuments } from "./documents/index.ts";
import { startEngine } from "./engine/index.ts";
import { registerSettings } from "./settings.ts";

/** Everything but the interface, so that it also runs with no page. Call it in the `init` hook. */
export function registerGame(): void {
  registerConfig();
  registerSettings();
  registerFormat();
  registerDataModels();
  registerDocuments();
  registerRolls();
  registerCommands();
  Hooks.once("ready", () =>
    startEngine(async (mayGoOn) => {
      if (!isStamped()) await (await import("./migration/index.ts")).migrateWorld(mayGoOn);
      reconcileAll();
      playAllPosts();
    }),
  );
}
