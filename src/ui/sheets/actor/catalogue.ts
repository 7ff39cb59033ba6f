// What a user can pick from: the compendia that they may read, in their language and scale, and the sidebar's items.
import { localize, notify } from "../../../foundry/i18n.ts";
import { isOurItem, systemPack } from "../../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { profile } from "../../../settings.ts";

function suits({ flags }: Item.Known, actor: Actor.Known): boolean {
  // Only the packs' build writes these two flags, so the typings of an item's flags leave them out.
  const { scale, forMonsters }: { scale?: string; forMonsters?: boolean } =
    (flags as Record<string, object | undefined>)[SYSTEM_ID] ?? {};
  return (!scale || scale === profile().scale) && (!forMonsters || actor.type === "monster");
}

/** A compendium that fails to load is named, and the others are still offered. */
export async function loadCompendiumItems(): Promise<unknown[]> {
  const packs = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .filter(({ collection }) => !collection.startsWith(`${SYSTEM_ID}.`) || collection === systemPack("items"));
  const loading = packs.map(async (pack): Promise<unknown[]> => {
    try {
      return await pack.getDocuments();
    } catch {
      notify("warn", localize("AH.Character.packFailed", { name: pack.title }));
      return [];
    }
  });
  return (await Promise.all(loading)).flat();
}

export function catalogueFor(actor: Actor.Known, fromCompendia: readonly unknown[]): Item.Known[] {
  const inSidebar: unknown[] = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  return [...inSidebar.filter(isOurItem), ...fromCompendia.filter(isOurItem).filter((item) => suits(item, actor))];
}
