// Every reference may be gone, or may never have been a UUID at all.
import { SYSTEM_ID } from "./system.ts";

type Found = foundry.abstract.Document.Any | null;

/** World documents only: compendium entries cannot take part in play. */
export function findDocument(uuid: string): Found {
  if (!uuid || uuid.startsWith("Compendium.")) return null;
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof foundry.abstract.Document ? found : null;
  } catch {
    // fromUuidSync throws on a malformed UUID, and on a path through a deleted token.
    return null;
  }
}

/** An actor, by its own UUID or its token's. */
export function findActor(uuid: string): Actor.Known | null {
  const found = findDocument(uuid);
  const actor = found instanceof TokenDocument ? found.actor : found;
  return isOurActor(actor) ? actor : null;
}

export function findToken(uuid: string): TokenDocument | null {
  const found = findDocument(uuid);
  return found instanceof TokenDocument ? found : null;
}

export function findItem(uuid: string): Item.Known | null {
  const found = findDocument(uuid);
  return isOurItem(found) ? found : null;
}

export function findMessage(uuid: string): ChatMessage | null {
  const found = findDocument(uuid);
  return found instanceof ChatMessage ? found : null;
}

// Modules may add types of their own, always with a dot in the name.
const isOurType = (type: string): boolean => type !== "base" && !type.includes(".");

export function isOurActor(value: unknown): value is Actor.Known {
  return value instanceof Actor && isOurType(value.type);
}

export function isOurItem(value: unknown): value is Item.Known {
  return value instanceof Item && isOurType(value.type);
}

export function owns(user: User, document: Actor | null): boolean {
  return user.isGM || (document?.testUserPermission(user, "OWNER") ?? false);
}

/** The UUIDs of the tokens that this user has selected. */
export function selectedTokens(): string[] {
  return canvas.tokens?.controlled.map(({ document }) => document.uuid) ?? [];
}

/** The id of one of our compendia, in this user's language. */
export function systemPack(name: string): string {
  return `${SYSTEM_ID}.${name}-${game.i18n.lang === "pt-BR" ? "pt" : "en"}`;
}
