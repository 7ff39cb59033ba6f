// P2: who has posted their turn, and whom the fight waits for.
import { awaitedIn, hasPosted, isByPost, turnToEnd, turnToPost } from "../../data/posts.ts";
import type { Slot } from "../../data/slot.ts";
import { localize } from "../../foundry/i18n.ts";
import { isSeen } from "./names.ts";

/** Blank for one who has posted nothing of their turn. */
export function postedMark(slot: Slot): string {
  const posted = hasPosted(slot);
  return posted === "nothing" ? "" : localize(`AH.Post.${posted}`);
}

/** Blank unless the fight is being played by post. Any monster's turn waits for the GM. */
export function awaitedText(combat: Combat.Stored): string {
  if (!combat.started || !isByPost(combat)) return "";
  const awaited = awaitedIn(combat);
  const isPlayers = isSeen(awaited) && awaited.actor?.hasPlayerOwner;
  return isPlayers ? localize("AH.Post.awaited", { name: awaited.name }) : localize("AH.Post.awaitsGM");
}

/** A player's End Turn button, where posts decide it: false for none, and null where they change nothing. */
export function endTurnByPost(combat: Combat.Stored): { label: string; hint: string } | false | null {
  if (game.user.isGM || !isByPost(combat)) return null;
  const slot = turnToEnd(combat);
  const turn = slot && turnToPost(slot);
  if (turn?.hasCome) return null;
  const isOffered = turn && (turn.posted === "part" || !game.users.activeGM);
  return isOffered ? { label: "AH.Post.endAhead", hint: slot.combatant.name } : false;
}
