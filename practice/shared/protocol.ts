import type { DocumentName, Source, WorldName } from "./hierarchy.ts";
import type { Data } from "./objects.ts";

export type Action = "create" | "update" | "delete";

export interface PackMetadata {
  name: string;
  label: string;
  type: WorldName;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export type WorldData = Record<WorldName, Source[]>;

/** One of the world's own compendia. */
export interface WorldPack {
  name: string;
  label: string;
  type: "Actor" | "Item";
}

/** What world.json holds. */
export interface StoredWorld extends Partial<WorldData> {
  packs?: (WorldPack & { documents: Source[] })[];
}

/** The first thing that a seat hears. */
export interface Welcome {
  generation: number;
  manifest: Manifest;
  userId: string;
  activeUserIds: string[];
  hasQueuedDice: boolean;
  world: WorldData;
  packs: { metadata: PackMetadata; index: Source[]; folders: Source[] }[];
  worldPacks: { metadata: WorldPack; index: Source[] }[];
}

export interface Write {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** Such as "world.foes", for a write in a compendium. */
  pack?: string | undefined;
  /** New documents, changes, or bare ids. */
  entries: Source[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
  /** When the write was to a synthetic actor, or within one: its token's new delta. */
  delta?: Data;
}

/** What a seat may ask the server. */
export interface Questions {
  write(write: Write): Written;
  pack(name: string): Source[];
  worldPack(name: string): Source[];
  createPack(metadata: WorldPack): void;
  queueDice(faces: number[]): Promise<void>;
  takeDice(count: number): number[];
  writes(except: string): number;
}

export type AnswerTo<Name extends keyof Questions> = Awaited<ReturnType<Questions[Name]>>;

export type Answer<Value> = { value: Value } | { error: string };

export const BUILDS: Record<number, number> = { 13: 351, 14: 366 };
