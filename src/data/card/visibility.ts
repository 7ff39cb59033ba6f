// Who may see what. Every card, row and export asks here, and leaves the rest out of its markup.
import { derivedId } from "../../foundry/ids.ts";
import { findActor, owns } from "../../foundry/lookup.ts";
import type { Target } from "./action.ts";
import type { Audience, Card } from "./model.ts";
import type { Participant } from "./participant.ts";
import type { RequestRow } from "./request.ts";

export function mayRead({ mode, roller, readers }: Audience, user: User): boolean {
  if (mode === "public" || readers?.includes(user.id ?? "")) return true;
  if (mode === "blind") return user.isGM;
  return user.id === roller || (mode === "gm" && user.isGM);
}

export function readersOf(audience: Audience): string[] {
  return audience.mode === "public" ? [] : game.users.filter((user) => mayRead(audience, user)).map(({ id }) => id);
}

export function ownsParticipant(user: User, participant: Pick<Participant, "actor">): boolean {
  return owns(user, findActor(participant.actor));
}

export function seesParticipant(user: User, participant: Participant): boolean {
  return !participant.hidden || ownsParticipant(user, participant);
}

export function seesNumbers(user: User, participant: Participant): boolean {
  return !participant.secret || ownsParticipant(user, participant);
}

/** Whether the card is in this user's log at all. A blind roller sees that they rolled, and no more. */
export function seesCard(user: User, card: Card): boolean {
  return (
    mayRead(card, user) || user.id === card.roller || card.concerns.some((actor) => ownsParticipant(user, { actor }))
  );
}

/** A card about hidden actors alone would tell the players that someone is there. */
export function areAllHidden(participants: readonly Participant[]): boolean {
  return participants.every(({ hidden }) => hidden);
}

/** S11. In a private request each player reads their own row, and in a blind one none does. */
export function seesResult(user: User, card: Card, row: RequestRow): boolean {
  const audience = row.result?.audience;
  const readsRow = mayRead(card, user) || (card.mode === "gm" && ownsParticipant(user, row));
  return readsRow && (!audience || mayRead(audience, user) || user.id === card.roller);
}

/** Whether the user reads this row's dice. In a group attack, a hidden member's blow is as private as its own card. */
export function readsRow(user: User, card: Card, target: Target): boolean {
  return mayRead(card, user) && (!target.blow || seesParticipant(user, target.blow.by));
}

/** Tells a hidden member's blow from the others at the same target, without saying whose it is. */
export const aliasOf = ({ uuid }: Participant): string => derivedId("attacker", uuid);

/** Whether dice that are rolled for this row would tell the table of someone hidden. */
export function hidesSomeone({ hidden, blow }: Target): boolean {
  return hidden || blow?.by.hidden === true;
}

/** Whether the user knows if this target was hit. On a private card, its owner does by their Apply button. */
export function seesOutcome(user: User, card: Card, target: Target): boolean {
  if (target.answer && !user.isGM && !mayRead(target.answer, user)) return false;
  if (readsRow(user, card, target)) return seesParticipant(user, target);
  return ownsParticipant(user, target) && card.concerns.includes(target.actor);
}
