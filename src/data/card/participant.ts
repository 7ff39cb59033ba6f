import { findActor, findToken } from "../../foundry/lookup.ts";
import { slotOf } from "../slot.ts";

/** Someone on a card, as they were when it was made. The card outlives them. */
export interface Participant {
  /** The token's UUID, or the actor's where there is no token. */
  uuid: string;
  actor: string;
  /** The token's name, which may be a disguise. */
  name: string;
  /** Hidden from the players, on the map or in the tracker, or as scenery. */
  hidden: boolean;
  monster: boolean;
  /** A monster whose numbers are not shown. */
  secret: boolean;
}

/** For cards that the GM makes with no actor. */
export const NOBODY: Participant = { uuid: "", actor: "", name: "", hidden: false, monster: false, secret: false };

export function hidesNumbers(actor: Actor.Known): boolean {
  return actor.type === "monster" && !actor.system.revealed;
}

/**
 * The token that stands for an actor: a linked one can have several, and their names may be disguises.
 * `selected` are the UUIDs of those that the acting user has selected.
 */
export function tokenOf(actor: Actor, selected: readonly string[] = []): TokenDocument | null {
  if (actor.isToken) return actor.token;
  const isOwn = (token?: TokenDocument | null): boolean => !!token?.actorLink && token.actorId === actor.id;
  const slot = slotOf(actor);
  if (slot?.combatant.token) return slot.combatant.token;
  const linedUp = game.combats.filter((combat) => combat.active && !combat.started);
  const candidates = [
    ...selected.map(findToken),
    ...linedUp.flatMap((combat) => combat.combatants.map(({ token }) => token)),
    ...(game.scenes.active?.tokens.contents ?? []),
  ];
  return candidates.find(isOwn) ?? null;
}

function isHiddenInCombat(actor: Actor): boolean {
  return game.combats.some((combat) => combat.combatants.some((each) => each.hidden && each.actor === actor));
}

/** A combatant stores a name only if the GM gave it one, which is then what the players are to see. */
function nameInTracker(token: TokenDocument): string | undefined {
  const isRenamed = (each: Combatant): boolean => !!each._source.name && each.token === token;
  return game.combats.map(({ combatants }) => combatants.find(isRenamed)?.name).find(Boolean) ?? undefined;
}

/** Foundry shows a token of Secret disposition as scenery, such as a statue. Once it fights, the tracker names it. */
function passesForScenery(actor: Actor, token: TokenDocument | null): boolean {
  return token?.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !slotOf(actor);
}

export function participantOf(actor: Actor.Known, token = tokenOf(actor)): Participant {
  const publicName = actor.type === "monster" ? actor.prototypeToken.name : "";
  return {
    uuid: token?.uuid ?? actor.uuid,
    actor: actor.uuid,
    name: (token && (nameInTracker(token) ?? token.name)) || publicName || actor.name,
    hidden: token?.hidden === true || isHiddenInCombat(actor) || passesForScenery(actor, token),
    monster: actor.type === "monster",
    secret: hidesNumbers(actor),
  };
}

/** As Foundry and modules take it. It does not tell who someone hidden is. */
export function speakerOf({ uuid, actor, name, hidden }: Participant): Partial<ChatMessage.SpeakerData> {
  if (hidden) return { alias: "???" };
  const token = findToken(uuid);
  return {
    alias: name || game.user.name,
    actor: findActor(actor)?.id ?? null,
    token: token?.id ?? null,
    scene: token?.parent?.id ?? null,
  };
}
