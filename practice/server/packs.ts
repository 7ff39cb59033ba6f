import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedIn, type Source, WORLD_COLLECTIONS } from "../shared/hierarchy.ts";
import type { PackMetadata } from "../shared/protocol.ts";

export interface Pack {
  metadata: PackMetadata;
  sources: Source[];
  folders?: Source[];
}

/** LevelDB locks and rewrites the folder that it opens, so it gets a copy. */
async function readRecords(folder: string): Promise<Map<string, Source>> {
  const copy = await mkdtemp(join(tmpdir(), "practice-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json", createIfMissing: false });
    const records = await database.iterator().all();
    await database.close();
    return new Map(records);
  } finally {
    await rm(copy, { recursive: true });
  }
}

/** A stored document lists its children's ids; each child is a record of its own, such as "!actors.items!a.b". */
function assemble(records: Map<string, Source>, documentName: string, level: string, path: string): Source {
  const source = records.get(`!${level}!${path}`);
  if (!source) throw new Error(`A compendium lacks its record !${level}!${path}.`);
  for (const [key, name] of embeddedIn(documentName)) {
    const ids = (source[key] ?? []) as string[];
    source[key] = ids.map((id) => assemble(records, name, `${level}.${key}`, `${path}.${id}`));
  }
  return source;
}

export async function readPack(systemDir: string, metadata: PackMetadata): Promise<Pack> {
  const records = await readRecords(join(systemDir, metadata.path));
  const level = WORLD_COLLECTIONS[metadata.type];
  const roots = [...records].filter(([key]) => key.startsWith(`!${level}!`));
  const folders = [...records].flatMap(([key, source]) => (key.startsWith("!folders!") ? [source] : []));
  return { metadata, folders, sources: roots.map(([, { _id }]) => assemble(records, metadata.type, level, _id)) };
}
