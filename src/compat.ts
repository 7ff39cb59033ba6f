// Every difference between Foundry v13 and v14. The typings describe v13 alone, hence the casts.
import type { AnyMutableObject } from "fvtt-types/utils";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export function isV14(): boolean {
  return game.release.generation >= 14;
}

const CORE_MODES: Record<string, RollMode> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** The mode that this user has picked in the chat. One that a module added is kept to the GM. */
export function currentRollMode(): RollMode {
  const setting = (isV14() ? "messageMode" : "rollMode") as "rollMode";
  return CORE_MODES[game.settings.get("core", setting) ?? ""] ?? "gm";
}

/** v14 draws an effect with no duration on its token only when told to. */
export function alwaysShowIcon(): object {
  return isV14() ? { showIcon: 2 } : {};
}

/** A choice in the v14 sheet of an effect. */
export function neverShowsIcon(effect: ActiveEffect): boolean {
  return isV14() && Reflect.get(effect, "showIcon") === 0;
}

/** v13 draws an effect on its token only if it is temporary. */
export function iconNeedsDuration(): boolean {
  return !isV14();
}

/** v14 ends the effects that last until a combat starts, in the `startCombat` that ours replaces. */
export async function expireAtCombatStart(combat: Combat): Promise<void> {
  if (!isV14()) return;
  const registry: { refresh: (event: string, context: object) => Promise<void> } = Reflect.get(
    ActiveEffect,
    "registry",
  );
  await registry.refresh("combatStart", { combat });
}

/** Of `migrateData`. v14 adds options, so an override passes on all that it was given. */
export type MigrationArgs = [source: AnyMutableObject];

export interface EffectChange {
  key: string;
  value: unknown;
  /** v13 */
  mode?: number;
  /** v14 */
  type?: string;
  phase?: string;
}

const ADD_MODE = 2;

export function addition(key: string, amount: number | string): EffectChange {
  return { key, value: String(amount), ...(isV14() ? { type: "add", phase: "initial" } : { mode: ADD_MODE }) };
}

export function isAddition(change: EffectChange): boolean {
  return isV14() ? change.type === "add" : change.mode === ADD_MODE;
}

/** v14 can apply a change after the system has worked out its totals. */
export function comesLast(change: EffectChange): boolean {
  return isV14() && change.phase === "final";
}

/** As stored. v14 keeps them under `system`. */
export function changesOf({ _source }: ActiveEffect): readonly EffectChange[] {
  return ((isV14() ? _source.system : _source) as { changes?: EffectChange[] }).changes ?? [];
}

export function changesUpdate(changes: readonly EffectChange[]): ActiveEffect.UpdateData {
  const copied: object = { changes: changes.map((change) => ({ ...change })) };
  return isV14() ? { system: copied } : copied;
}

/** The rounds or turns of a duration given in core's own way. One that ends with another event is core's to end. */
export function coreTurnsOf({ _source }: ActiveEffect): number | null {
  const duration: { rounds?: unknown; turns?: unknown; value?: unknown; units?: string; expiry?: string | null } =
    _source.duration;
  const counted = /^(rounds|turns)$/.test(duration.units ?? "") && !duration.expiry?.startsWith("combat");
  const turns = isV14() ? counted && duration.value : duration.rounds || duration.turns;
  return typeof turns === "number" && turns > 0 ? Math.ceil(turns) : null;
}

/** For an update: takes such a duration away. */
export function noCoreTurns(): object {
  return { duration: isV14() ? { value: null } : { rounds: null, turns: null } };
}

/** For an update: replaces a key's value whole, where it would be merged. */
export function replacing(key: string, value: object): object {
  if (!isV14()) return { [`==${key}`]: value };
  const operators: { ForcedReplacement: { create: (value: object) => object } } = Reflect.get(
    foundry.data,
    "operators",
  );
  return { [key]: operators.ForcedReplacement.create(value) };
}

/** Render options that keep a dialog in the browser window where it was asked for: v14 can detach a sheet. */
export function inFocusedWindow(): object {
  for (const app of foundry.applications.instances.values()) {
    const { windowId } = app.window as { windowId?: string };
    if (windowId && app.element.ownerDocument.hasFocus()) return { window: { detached: true, windowId } };
  }
  return {};
}

export interface MenuEntry {
  /** A language key. */
  label: string;
  /** Font Awesome classes. */
  icon: string;
  visible: (target: HTMLElement) => boolean;
  use: (target: HTMLElement) => Promise<void>;
}

type CoreMenuEntry = foundry.applications.ux.ContextMenu.Entry<HTMLElement>;

/** v14 renamed a context menu entry's keys, and warns about the old ones. */
export function menuEntry({ label, icon, visible, use }: MenuEntry): CoreMenuEntry {
  if (!isV14()) return { name: label, icon: `<i class="${icon}"></i>`, condition: visible, callback: use };
  const onClick = async (_event: Event, target: HTMLElement): Promise<void> => use(target);
  return { label, icon, visible, onClick } as unknown as CoreMenuEntry;
}
