import { participantOf, type Participant } from "../data/card/participant.ts";
import { seesParticipant } from "../data/card/visibility.ts";
import { isItemPile } from "../foundry/item-piles.ts";
import { findActor, findToken, isOurActor } from "../foundry/lookup.ts";
import { tokenPicture } from "../foundry/token-picture.ts";

export interface Candidate extends Participant {
  img: string;
  checked: boolean;
}

/** The UUIDs of the tokens that this user has marked. */
export function markedTargets(): string[] {
  return [...game.user.targets].map(({ document }) => document.uuid);
}

function isInSight(token: TokenDocument | null): boolean {
  if (game.user.isGM || !token) return true;
  if (token.object) return token.object.isVisible;
  // With the canvas switched off, nothing says what the walls hide.
  return !token.parent?.tokenVision || token.inCombat || token.actor?.hasPlayerOwner === true;
}

/** Whether this user may be shown where a token is. */
export function isInView(uuid: string): boolean {
  const [token, actor] = [findToken(uuid), findActor(uuid)];
  return !!token && !!actor && isInSight(token) && seesParticipant(game.user, participantOf(actor, token));
}

/**
 * Whom a user can pick: those in the fight and on the map or, with neither, the actors that they know of.
 * `withParty` adds the players' actors who are off the map.
 */
export function targetCandidates(checked: readonly string[] = [], withParty = false): Candidate[] {
  const fighting = game.combat?.combatants.map(({ actor, token }) => ({ actor, token })) ?? [];
  const tokens = (game.scenes.viewed ?? game.scenes.active)?.tokens.filter(isInSight) ?? [];
  const present = [...fighting, ...tokens.map((token) => ({ actor: token.actor, token }))];
  const known = game.actors.filter(
    (actor) =>
      checked.includes(actor.uuid) ||
      (present.length === 0 && actor.visible) ||
      ((withParty || tokens.length === 0) && actor.hasPlayerOwner),
  );
  const candidates = new Map<string, Candidate>();
  for (const { actor, token } of [...present, ...known.map((each) => ({ actor: each, token: null }))]) {
    if (!isOurActor(actor) || isItemPile(actor)) continue;
    const participant = participantOf(actor, token ?? undefined);
    const isChecked = checked.includes(participant.uuid) || checked.includes(participant.actor);
    if (!seesParticipant(game.user, participant) || (candidates.has(participant.actor) && !isChecked)) continue;
    const img = tokenPicture(actor, token);
    candidates.set(participant.actor, { ...participant, img, checked: isChecked });
  }
  return [...candidates.values()].toSorted((a, b) => Number(b.checked) - Number(a.checked));
}
