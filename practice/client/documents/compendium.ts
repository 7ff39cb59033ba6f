import { indexEntry, OWNERSHIP, ROLES, type Source } from "../../shared/hierarchy.ts";
import { type Data, getProperty, setProperty } from "../../shared/objects.ts";
import type { PackMetadata, WorldPack, Written } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { ask } from "../core/connection.ts";
import { game } from "../core/globals.ts";
import type { Document } from "./document.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

type Metadata = Omit<PackMetadata, "path">;
type PackageType = "system" | "world";

interface Configuration {
  locked?: boolean;
}

function configurations(): Record<string, Configuration> {
  return game.settings.get("core", CompendiumCollection.CONFIG_SETTING) as Record<string, Configuration>;
}

/** It holds only the documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  static CONFIG_SETTING = "compendiumConfiguration";

  readonly collection: string;
  readonly metadata: Metadata & { id: string; packageType: PackageType; packageName: string };
  readonly index = new Collection<Source>();
  readonly folders = new Collection<Source>();

  constructor(metadata: Metadata, index: Source[], packageType: PackageType) {
    super(metadata.type);
    const isWorld = packageType === "world";
    this.collection = `${isWorld ? "world" : game.system.id}.${metadata.name}`;
    const packageName = isWorld ? game.world.id : game.system.id;
    this.metadata = { ...metadata, id: this.collection, packageType, packageName };
    for (const entry of index) this.#list(entry);
  }

  static async createCompendium({ label, type, name }: Omit<WorldPack, "name"> & { name?: string }): Promise<unknown> {
    const chosen = name ?? label.toLowerCase().replace(/\W+/g, "-");
    await ask("createPack", { name: chosen, label, type });
    return game.packs.get(`world.${chosen}`);
  }

  get config(): Configuration {
    return configurations()[this.collection] ?? {};
  }

  get locked(): boolean {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  async configure(changes: Configuration = {}): Promise<void> {
    const all = { ...configurations(), [this.collection]: { ...this.config, ...changes } };
    await game.settings.set("core", CompendiumCollection.CONFIG_SETTING, all);
  }

  #list(entry: Source): void {
    this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  /** The index follows writes, whether their documents are loaded or not. */
  _reindex({ action, entries }: Written): void {
    for (const entry of entries) {
      if (action === "delete") this.index.delete(entry._id);
      else this.#list(indexEntry({ ...this.index.get(entry._id), ...entry }));
    }
  }

  #sources(): Promise<Source[]> {
    return ask(this.metadata.packageType === "world" ? "worldPack" : "pack", this.metadata.name);
  }

  get title(): string {
    return this.metadata.label;
  }

  get visible(): boolean {
    return game.user.isGM || this.getUserLevel(game.user) >= OWNERSHIP.OBSERVER;
  }

  getUserLevel({ role }: User): number {
    const grants = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP);
    const held = grants.filter(([name]) => role >= Number(getProperty(ROLES, name)));
    return Math.max(OWNERSHIP.NONE, ...held.map(([, level]) => Number(getProperty(OWNERSHIP, level))));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#sources()) {
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A query maps paths to values; a path that ends in `__in` takes a list. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([path, value]) =>
        [value].flat().includes(getProperty(source, path.replace(/__in$/, ""))),
      );
    const sources = (await this.#sources()).filter(matches);
    for (const source of sources)
      if (!this.has(source._id)) this._load(source, { pack: this.collection })?._safePrepareData();
    return sources.flatMap(({ _id }) => this.get(_id) ?? []);
  }
}

export function addPack(metadata: Metadata, index: Source[], packageType: PackageType, folders: Source[] = []): void {
  const pack = new CompendiumCollection(metadata, index, packageType);
  for (const folder of folders) pack.folders.set(folder._id, folder);
  game.packs.set(pack.collection, pack);
}
