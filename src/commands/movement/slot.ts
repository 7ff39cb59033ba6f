import { encounterOf, runningCombats } from "../../data/combat.ts";
import { membersOf } from "../../data/combatant.ts";
import { awaitedIn, isByPost, supposedSlot, turnToPost } from "../../data/posts.ts";
import { isInTurn, slotAt, type Slot } from "../../data/slot.ts";
import { combatUses } from "../../rules/index.ts";

/** Where a token's moves are measured. Another token of the same actor is not in the fight. */
export function measuredSlot(token: TokenDocument): Slot | null {
  const slots = runningCombats()
    .filter((combat) => combatUses(encounterOf(combat).kind, "meters"))
    .flatMap((combat) =>
      membersOf(combat)
        .filter((each) => each.tokenId === token.id && each.token?.parent === token.parent)
        .map((combatant) => slotAt(combat, combatant)),
    );
  return slots.find(isInTurn) ?? slots[0] ?? null;
}

/** P2: as `measuredSlot`, after what is posted. A turn has come for this once all those before it are posted whole. */
export function walkingSlot(token: TokenDocument): Slot | null {
  const slot = measuredSlot(token);
  const turn = slot && !game.user.isGM && isByPost(slot.combat) && turnToPost(slot);
  return turn && (turn.hasCome || awaitedIn(slot.combat) === slot.combatant) ? supposedSlot(slot, turn) : slot;
}

/** The tokens whose next move from this tab is a push or a fall. */
export const pushed = new WeakSet<TokenDocument>();

export function isForced(token: TokenDocument, slot: Slot): boolean {
  return game.user.isGM && (pushed.has(token) || !isInTurn(slot));
}
