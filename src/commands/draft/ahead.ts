// P2: a command that may become a post is checked against its player's own turn, as their earlier posts leave it.
import { membersOf } from "../../data/combatant.ts";
import { hasPosted, postsAhead, supposeTurn, turnToEnd, turnToPost } from "../../data/posts.ts";
import { slotAt, type Slot } from "../../data/slot.ts";
import type { Context } from "../../engine/context.ts";
import { refuse } from "../../engine/refusal.ts";
import { draftOf, type Draft } from "./draft.ts";
import { ownCombatant } from "./guards.ts";

/** The draft for a command that takes something from this combatant's turn. A post of it then waits for that turn. */
export function draftOfTurn(slot: Slot, { posting }: Context): Draft {
  const draft = draftOf(slot.combat);
  const { id, uuid, name } = slot.combatant;
  const turn = posting && draft.state.fighters[id] && turnToPost(slot);
  if (!posting || !turn) return draft;
  posting.isEarly = !turn.hasCome;
  if (posting.isEarly && !posting.ahead && !postsAhead(slot)) return draft;
  if (turn.posted === "whole") refuse("AH.Post.Refusal.turnPosted", { name });
  supposeTurn(draft.state, slot, turn);
  const spent = draft.state.fighters[id]?.turn.spends ?? [];
  const earlier = spent.length;
  posting.turn = { combatant: uuid, round: turn.round, ends: false, spends: () => spent.slice(earlier) };
  return draft;
}

/** Whether an End Turn has a turn of its player's to be posted for. `combatant` says whose, among several. */
export function postsEndOfTurn(combat: Combat.Stored, combatant: string | undefined, context: Context): boolean {
  const { posting } = context;
  if (!posting) return false;
  const uuid = combatant ?? turnToEnd(combat)?.combatant.uuid;
  if (uuid === undefined) {
    const posted = membersOf(combat).find((each) => each.isOwner && hasPosted(slotAt(combat, each)) === "whole");
    return posted ? refuse("AH.Post.Refusal.turnPosted", { name: posted.name }) : false;
  }
  draftOfTurn(ownCombatant(context, uuid), context);
  if (posting.turn) posting.turn.ends = true;
  return posting.turn !== null;
}
