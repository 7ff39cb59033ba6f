import { hidesNumbers, participantOf } from "../../data/card/participant.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { tokenPicture } from "../../foundry/token-picture.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** Whether this user gets only a name and a picture. An item or an effect is as secret as its bearer. */
export function isLimited(document: AnyDocument): boolean {
  if (document.testUserPermission(game.user, "OWNER")) return false;
  if (document instanceof ActiveEffect && document.parent) return isLimited(document.parent);
  const actor: unknown = document instanceof Item ? document.actor : document;
  return !document.testUserPermission(game.user, "OBSERVER") || (isOurActor(actor) && hidesNumbers(actor));
}

/** Those who do not own a monster know it by its token, which may be a disguise. */
export function maskedName(document: unknown): string | undefined {
  return isOurActor(document) && document.type === "monster" && !document.isOwner
    ? participantOf(document).name
    : undefined;
}

export function faceOf(document: Actor | Item): { name: string; img: string } {
  const name = maskedName(document);
  const img = name !== undefined && document instanceof Actor ? tokenPicture(document, document.token) : document.img;
  return { name: name ?? document.name, img: img ?? "" };
}

/** For a title. Tokens that share a sheet in the sidebar are told apart by their own names: Orc 3, and not Orc. */
export function faceName(actor: Actor): string {
  return maskedName(actor) ?? (actor.token?.name || actor.name);
}
