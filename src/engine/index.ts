import { isNewerWorld } from "../data/format.ts";
import { watchRole, type CatchUp } from "./acting-tab.ts";
import { jobFor } from "./command.ts";
import { watchForLateWrites } from "./late-writes.ts";
import { startRelay } from "./relay.ts";
import { resume } from "./runner.ts";

/** Call it once the game is ready. */
export function startEngine(catchUp: CatchUp): void {
  startRelay(jobFor);
  watchRole(catchUp);
  watchForLateWrites();
  // What a player began on their own actors, with no GM online.
  if (!game.user.isGM && !isNewerWorld()) resume(() => true);
}
