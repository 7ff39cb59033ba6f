// The part of each document that the interface uses.
import type { Application } from "../applications/api/application.ts";
import type { Token } from "../canvas/token.ts";

export type Data = Record<string, unknown>;

export interface Collection<T> extends Iterable<T> {
  contents: T[];
  size: number;
  get(id: string): T | undefined;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  img: string;
  type: string;
  sort: number;
  documentName: string;
  pack: string | null;
  parent: Doc | null;
  ownership: Record<string, number>;
  isOwner: boolean;
  visible: boolean;
  apps: Record<string, Application>;
  sheet: Application | null;
  schema: { fields: Data };
  _source: Data;
  testUserPermission(user: User, level: number | string): boolean;
  toObject(): Data;
  clone(changes: Data, context: { save: true }): unknown;
  validate(options: Data): unknown;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[]): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
}

export interface User extends Doc {
  isGM: boolean;
  active: boolean;
  color: unknown;
  hotbar: Record<string, string>;
  targets: Set<Token>;
  assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown>;
}

export interface Effect extends Doc {
  statuses: Set<string>;
  isTemporary: boolean;
  showIcon: number;
}

export interface Actor extends Doc {
  token: TokenDoc | null;
  items: Collection<Doc>;
  effects: Collection<Effect>;
  appliedEffects: Effect[];
  statuses: Set<string>;
  getTokenDocument(data: Data): Promise<TokenDoc>;
  toggleStatusEffect(id: string, options?: Data): Promise<unknown>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
}

export interface Point {
  x: number;
  y: number;
}

export interface Bar {
  type: string;
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export interface Waypoint extends Point {
  cost: number;
  action: string;
  movementId: string | null;
}

export interface TokenDoc extends Doc, Point {
  width: number;
  height: number;
  elevation: number;
  rotation: number;
  lockRotation: boolean;
  hidden: boolean;
  disposition: number;
  displayBars: number;
  texture: { src: string | null };
  actor: Actor | null;
  combatant: Combatant | null;
  movementAction: string;
  movementHistory: Waypoint[];
  getBarAttribute(bar: string): Bar | null;
  move(waypoints: Data[], options: Data): Promise<boolean>;
  measureMovementPath(waypoints: Data[]): { waypoints: { cost: number }[] };
}

export interface Scene extends Doc {
  width: number;
  height: number;
  grid: { size: number; distance: number; units: string };
  tokens: Collection<TokenDoc>;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  token: TokenDoc | null;
  tokenId: string | null;
  initiative: number | null;
  hidden: boolean;
  isDefeated: boolean;
}

export interface Combat extends Doc {
  active: boolean;
  started: boolean;
  round: number;
  turn: number | null;
  turns: Combatant[];
  scene: Scene | null;
  combatant: Combatant | null | undefined;
  combatants: Collection<Combatant>;
  activate(): Promise<unknown>;
  rollInitiative(ids: string[]): Promise<unknown>;
}

export interface Roll {
  render(options: Data): Promise<string>;
}

export interface Message extends Doc {
  alias: string;
  author: User | null;
  content: string;
  flavor: string;
  timestamp: number;
  whisper: string[];
  blind: boolean;
  rolls: Roll[];
  isContentVisible: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

export interface Macro extends Doc {
  execute(): unknown;
}

export interface Journal extends Doc {
  pages: Collection<Doc & { text: { content?: string } }>;
}

export interface Pack {
  collection: string;
  title: string;
  documentName: string;
  visible: boolean;
  metadata: { name: string; packageType: string };
  folders: Collection<{ _id: string; name: string; folder: string | null }>;
  getDocuments(): Promise<Doc[]>;
}
