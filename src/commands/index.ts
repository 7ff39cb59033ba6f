import { watchAttacks } from "../data/open-hits.ts";
import { watchPosts } from "../data/posts.ts";
import { watchCardEvents } from "../engine/after-hooks.ts";
import { aimAnimations } from "../engine/automated-animations.ts";
import { stopSecondAnimation } from "../engine/dice-so-nice.ts";
import { watchDeclarations } from "./action/declared.ts";
import { api } from "./api.ts";
import { watchCombats } from "./encounter/reconcile.ts";
import { priceMovementActions } from "./movement/path.ts";
import { playPostsAsTheyComeDue } from "./posts/play.ts";

export function registerCommands(): void {
  Object.assign(game.system, { api });
  priceMovementActions();
  watchCombats();
  watchDeclarations();
  watchPosts();
  watchAttacks();
  playPostsAsTheyComeDue();
  watchCardEvents();
  stopSecondAnimation();
  aimAnimations();
}
