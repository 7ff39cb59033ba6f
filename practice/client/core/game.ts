// `game`, stage by stage.
import { WORLD_COLLECTIONS, WORLD_NAMES, type WorldName } from "../../shared/hierarchy.ts";
import { mapValues } from "../../shared/objects.ts";
import { BUILDS, type Welcome, type WorldPack } from "../../shared/protocol.ts";
import { addPack, CompendiumCollection } from "../documents/compendium.ts";
import { DOCUMENT_CLASSES } from "../documents/index.ts";
import { receive } from "../documents/results.ts";
import { Actors, Combats, Items, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import { Collection } from "./collection.ts";
import { socket } from "./connection.ts";
import { game, isV14 } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { Settings } from "./settings.ts";
import { registerTime, time } from "./time.ts";

const COLLECTION_CLASSES: Partial<Record<WorldName, new (name: WorldName) => WorldCollection>> = {
  Actor: Actors,
  Combat: Combats,
  Item: Items,
  Scene: Scenes,
  User: Users,
};

export function describeGame({ generation, manifest, userId }: Welcome): void {
  const version = `${generation}.${BUILDS[generation]}`;
  const subtypes = (name: string): string[] => ["base", ...Object.keys(manifest.documentTypes?.[name] ?? {})];
  Object.assign(game, {
    release: { generation, build: BUILDS[generation], version },
    version,
    view: "game",
    paused: false,
    world: { id: "practice", title: manifest.title },
    system: manifest,
    modules: new Collection(),
    documentTypes: mapValues(DOCUMENT_CLASSES, ({ documentName }) => subtypes(documentName)),
    collections: new Collection(),
    settings: new Settings(),
    userId,
    socket,
    time,
  });
}

function loadCollection(name: WorldName, { world }: Welcome): WorldCollection {
  const collection = new (COLLECTION_CLASSES[name] ?? WorldCollection)(name);
  game.collections.set(name, collection);
  for (const source of world[name]) collection._load(source);
  return collection;
}

/** Settings are readable from `init` on. `?lang=` chooses the language, and this browser remembers it. */
export async function loadSettings(welcome: Welcome, lang: string | null): Promise<void> {
  const { settings, system } = game;
  loadCollection("Setting", welcome);
  registerTime();
  settings.register("core", "language", { type: String, default: "pt-BR" });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("core", CompendiumCollection.CONFIG_SETTING, { scope: "world", default: {} });
  if (isV14()) settings.register("core", "messageMode", { type: String, default: "public" });
  else settings.register("core", "rollMode", { type: String, default: "publicroll" });
  if (system.languages?.some((language) => language.lang === lang)) await settings.set("core", "language", lang);
  game.i18n = new Localization(String(settings.get("core", "language")));
}

export function loadDocuments(welcome: Welcome): void {
  game.packs = new Collection();
  for (const { metadata, index, folders } of welcome.packs) addPack(metadata, index, "system", folders);
  for (const { metadata, index } of welcome.worldPacks) addPack(metadata, index, "world");
  for (const name of WORLD_NAMES) {
    if (name !== "Setting") Object.assign(game, { [WORLD_COLLECTIONS[name]]: loadCollection(name, welcome) });
  }
  Object.assign(game, { user: game.users.get(game.userId), _documentsReady: true });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  for (const user of game.users) user.active = welcome.activeUserIds.includes(user.id);
  for (const collection of game.collections) collection.forEach((document) => document._safePrepareData());

  socket.on("written", receive);
  socket.on("packCreated", (metadata: WorldPack) => addPack(metadata, [], "world"));
  socket.on("userActivity", (userId: string, active: boolean) => {
    const user = game.users.get(userId);
    if (user) Hooks.callAll("userConnected", Object.assign(user, { active }), active);
  });
}
