// Reads a format-1 weapon, ability or consumable. Nothing checked its range or counted its targets, so a range of 1
// was only the default. Its `format` stays 1 until it is stored again, and `targets` shows that it has been read.
import { usualRangeOf } from "../../fields/usable.ts";
import { FORMAT } from "../../foundry/system.ts";
import { ARMS_REACH } from "../../rules/index.ts";

type Source = Record<string, unknown>;

/** Only a whole item has its format, its description and these, so an update passes untouched. */
function isUnread(source: Source, ...keys: string[]): boolean {
  return source["format"] === 1 && !("targets" in source) && ["description", ...keys].every((key) => key in source);
}

function convertRange(source: Source): void {
  const { use, kind, range } = source;
  if (range === ARMS_REACH) source["range"] = usualRangeOf(use, kind);
}

/** For `migrateData`, as are the next two. */
export function convertWeapon(source: Source): void {
  if (!isUnread(source, "kind", "range")) return;
  convertRange(source);
  source["targets"] = 1;
}

export function convertAbility(source: Source): void {
  if (!isUnread(source, "use", "kind", "range")) return;
  convertRange(source);
  source["targets"] = null;
}

export function convertConsumable(source: Source): void {
  if (isUnread(source, "healing", "restoring")) Object.assign(source, { range: null, targets: null });
}

type Update = Parameters<typeof Item.updateDocuments>;

/** What the conversion reads or writes. */
const CONVERTED = ["use", "kind", "range", "targets"];

async function itemAt(id: unknown, { parent, pack }: NonNullable<Update[1]>): Promise<Item | undefined> {
  if (parent instanceof Actor) return parent.items.get(String(id));
  const item: unknown = pack ? await game.packs.get(pack)?.getDocument(String(id)) : game.items.get(String(id));
  return item instanceof Item ? item : undefined;
}

/** Null if this update needs none. */
async function withConversion(update: object, operation: NonNullable<Update[1]>): Promise<object | null> {
  const changes: Source = { ...foundry.utils.expandObject(update) };
  const system: Source = { ...Object(changes["system"]) };
  if (!CONVERTED.some((key) => key in system)) return null;
  const { format, range, targets }: Source = { ...(await itemAt(changes["_id"], operation))?._source.system };
  if (format !== 1 || targets === undefined) return null;
  return { ...changes, system: { format: FORMAT, range, targets, ...system } };
}

/**
 * The server may still hold an old item as it was, which would be converted again, over what a user has typed since.
 * So an update that bears on the conversion stores all of it.
 */
export async function storingConversions(...[updates = [], operation = {}]: Update): Promise<Update> {
  const converted = await Promise.all(updates.map(async (update) => withConversion(update, operation)));
  if (!converted.some(Boolean)) return [updates, operation];
  // This tab has the converted values already, so a diff would leave them out.
  return [updates.map((update, at) => converted[at] ?? update), { ...operation, diff: false }];
}
