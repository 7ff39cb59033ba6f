// The interface reaches the world as any module would, through the globals. These types are the part that it uses.
import type { Application } from "../applications/api/application.ts";
import type { TokenHUD } from "../canvas/hud.ts";
import type { TokenRuler } from "../canvas/ruler.ts";
import type { Token } from "../canvas/token.ts";
import type {
  Actor,
  Collection,
  Combat,
  Data,
  Doc,
  Journal,
  Macro,
  Message,
  Pack,
  Roll,
  Scene,
  TokenDoc,
  User,
} from "./document-types.ts";

export type * from "./document-types.ts";

interface DocumentClass {
  create(data: Data, options?: Data): Promise<Doc | undefined>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
}

export interface SettingsMenu {
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Application;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

interface Host {
  game: {
    release: { generation: number };
    system: { id: string; title: string; packFolders?: { name: string; packs: string[] }[] };
    paused: boolean;
    user: User;
    users: Collection<User>;
    actors: Collection<Actor>;
    items: Collection<Doc>;
    journal: Collection<Journal>;
    macros: Collection<Macro>;
    messages: Collection<Message>;
    combats: Collection<Combat> & { viewed: Combat | null | undefined; _view(combat: Combat | null): void };
    scenes: Collection<Scene> & { active: Scene | null | undefined };
    packs: Collection<Pack>;
    documentTypes: Record<string, string[]>;
    i18n: {
      lang: string;
      translations: Data;
      has(key: string): boolean;
      localize(key: string): string;
      format(key: string, data?: Data): string;
    };
    settings: {
      settings: Map<string, Setting>;
      menus: Map<string, SettingsMenu>;
      register(namespace: string, key: string, registration: Data): void;
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    };
  };
  CONFIG: {
    ui: Record<string, new () => Application>;
    TextEditor: { enrichers: Enricher[] };
    Token: {
      movement: { actions: Record<string, Data> };
      documentClass: { createCombatants(tokens: TokenDoc[]): Promise<unknown> };
      objectClass: typeof Token;
      rulerClass: typeof TokenRuler;
      hudClass: typeof TokenHUD;
    };
    Dice: { rolls: (new (formula: string, data: Data) => Roll & { toMessage(data: Data, options: Data): unknown })[] };
    statusEffects: Iterable<{ id: string; _id?: string; name: string; img: string; hud?: unknown }>;
    specialStatusEffects: { DEFEATED: string };
  };
  Hooks: {
    on(name: string, listener: (...args: never[]) => unknown): number;
    call(name: string, ...args: unknown[]): boolean;
    callAll(name: string, ...args: unknown[]): unknown;
  };
  foundry: {
    utils: {
      expandObject(data: Data): Data;
      getProperty(data: object, path: string): unknown;
      escapeHTML(text: string): string;
      cleanHTML(html: string): string;
      fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
    };
  };
  ChatMessage: { getSpeaker(): Data };
}

// The boot sets these globals before it installs the interface.
export const host = globalThis as unknown as Host;

export function isV14(): boolean {
  return host.game.release.generation >= 14;
}

export function localize(key: string): string {
  return host.game.i18n.localize(key);
}

/** Runs `redraw` after documents of these kinds are created, updated or deleted: once for a whole batch. */
export function onChange(documentNames: string[], redraw: () => unknown): void {
  let queued = false;
  const schedule = (): void => {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      redraw();
    });
  };
  for (const name of documentNames) {
    for (const verb of ["create", "update", "delete"]) host.Hooks.on(verb + name, schedule);
  }
}

export function documentClass(name: string): DocumentClass {
  return Reflect.get(host.CONFIG, name).documentClass;
}

export function importCopy(original: Doc): Promise<Doc | undefined> {
  const { _id, folder: _, ...data } = original.toObject();
  const _stats = { compendiumSource: original.pack ? original.uuid : null };
  return documentClass(original.documentName).create({ ...data, _stats });
}
