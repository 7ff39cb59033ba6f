// Who is a friend and who a foe, for areas, auras and reactions. It is read from the token's disposition.
import { findActor, findToken } from "../foundry/lookup.ts";

type Side = "heroes" | "monsters" | "neutral";

/** By a token's UUID, or an actor's where there is no map. */
export function sideOf(uuid: string): Side {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = findToken(uuid) ?? findActor(uuid)?.prototypeToken ?? {};
  if (disposition === FRIENDLY) return "heroes";
  return disposition === NEUTRAL ? "neutral" : "monsters";
}

export function isFriendOf(uuid: string, other: string): boolean {
  return sideOf(uuid) === sideOf(other);
}

/** Whether `other` counts as a foe. A neutral bystander never does. */
export function isFoeOf(uuid: string, other: string): boolean {
  return sideOf(other) !== "neutral" && !isFriendOf(uuid, other);
}
