// This code would drop what it does not know of a newer format, so it writes to no world or document in one.
import { localize, notify, type MessageData } from "../foundry/i18n.ts";
import { FORMAT, SYSTEM_ID } from "../foundry/system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "acao-heroica.format": number;
  }
}

type AnyDocument = foundry.abstract.Document.Any;

/** 0 until the first GM has stamped it. */
const worldFormat = (): number => game.settings.get(SYSTEM_ID, "format");

/** 0 for what is not ours, such as a plain chat message. */
export const formatIn = (data: object): number => Number(foundry.utils.getProperty(data, "system.format")) || 0;

export function isNewerWorld(): boolean {
  return worldFormat() > FORMAT;
}

/** Its GM has yet to open it with this version, which converts it. */
export function isOlderWorld(): boolean {
  return worldFormat() > 0 && worldFormat() < FORMAT;
}

export function isStamped(): boolean {
  return worldFormat() >= FORMAT;
}

/** An item or an effect is as new as its bearer, and all that is ours is as new as its world. */
export function isNewer(document: AnyDocument | null): boolean {
  if (!document) return false;
  const format = formatIn(document._source);
  return format > FORMAT || (format > 0 && isNewerWorld()) || isNewer(document.parent);
}

/** A language key and its data. */
export function whyUntouched(name: string | null = null): [key: string, data: MessageData] {
  return isNewerWorld()
    ? ["AH.Format.newerWorld", { stored: worldFormat(), known: FORMAT }]
    : ["AH.Format.newerDocument", { name: name ?? "" }];
}

export function warnUntouched(name?: string | null): false {
  notify("warn", localize(...whyUntouched(name)));
  return false;
}

export function registerFormat(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
  Hooks.once("ready", () => {
    if (isNewerWorld()) ui.notifications.warn(localize(...whyUntouched()), { permanent: true });
  });
}
