// Between the text layer's entries and Foundry's documents.
import { addition, changesOf, changesUpdate, isAddition } from "../../compat.ts";
import { flagsIn } from "../../data/effects.ts";
import { statusEffectId } from "../../data/statuses.ts";
import { isOurItem } from "../../foundry/lookup.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import {
  AFFINITIES,
  allStatuses,
  ATTRIBUTES,
  byName,
  PROFILES,
  STATS,
  sum,
  usedStats,
  type Affinities,
  type Attribute,
  type EachTurn,
  type Period,
  type Stat,
} from "../../rules/index.ts";
import { ruleset } from "../../settings.ts";
import { attributePath, statPath } from "../../text/fields/field.ts";
import { isActorType, type DraftType } from "../../text/fields/index.ts";
import type { PlainDocument } from "../../text/plain-document.ts";
import type { Totals } from "../../text/sheet/write.ts";
import { bonusPath } from "../sheets/effect/changes.ts";
import { deliveryData, type Delivery } from "../sheets/effect/delivery.ts";

const TARGETS = [...ATTRIBUTES, ...STATS];

interface EffectValues extends Partial<Affinities> {
  bonuses?: Partial<Record<Attribute | Stat, number>>;
  statuses?: string[];
  delivery?: Delivery;
  turns?: number;
  until?: Period | "";
  atHalf?: boolean;
  onToken?: boolean;
  each?: EachTurn;
  active?: boolean;
}

function plainEffect(effect: ActiveEffect.Implementation): PlainDocument {
  const additions = changesOf(effect).filter(isAddition);
  const values: Required<EffectValues> = {
    bonuses: byName(TARGETS, (name) =>
      sum(additions.map(({ key, value }) => (key === bonusPath(name) && Number(value)) || 0)),
    ),
    statuses: [...effect.statuses],
    ...byName(AFFINITIES, (name) =>
      additions.filter(({ key }) => key === `system.${name}`).map(({ value }) => String(value)),
    ),
    each: effect.getFlag(SYSTEM_ID, "each") ?? {},
    until: effect.getFlag(SYSTEM_ID, "until") ?? "",
    atHalf: effect.getFlag(SYSTEM_ID, "atHalf") ?? false,
    onToken: effect.getFlag(SYSTEM_ID, "onToken") ?? false,
    // As stored: a passive ability's effects all act as its bearer's, until it is turned into something else.
    delivery: effect.parent instanceof Item && !effect._source.transfer ? (flagsIn(effect).on ?? "hit") : "bearer",
    turns: effect.getFlag(SYSTEM_ID, "turns") ?? 0,
    active: !effect.disabled,
  };
  return { name: effect.name, type: "effect", system: { ...values } };
}

function effectData({ name, system }: PlainDocument, parent: DraftType): object {
  const values: EffectValues = system;
  const { bonuses = {}, statuses = [], delivery = "bearer", active = true } = values;
  const { turns, until, atHalf, onToken, each } = values;
  const changes = [
    ...TARGETS.flatMap((target) => (bonuses[target] ? addition(bonusPath(target), bonuses[target]) : [])),
    ...AFFINITIES.flatMap((affinity) => (values[affinity] ?? []).map((value) => addition(`system.${affinity}`, value))),
  ];
  const given = isActorType(parent) ? { transfer: false } : deliveryData(delivery);
  const data = { name, img: iconPath(parent), statuses, disabled: !active, ...changesUpdate(changes), ...given };
  const flags = Object.entries({ turns, until, atHalf, onToken, each }).filter(([, value]) => value);
  return flags.length > 0
    ? foundry.utils.mergeObject(data, { flags: { [SYSTEM_ID]: Object.fromEntries(flags) } })
    : data;
}

function plainItem({ name, type, _source, effects }: Item.Known): PlainDocument {
  return { name, type, system: { ..._source.system }, effects: effects.map(plainEffect) };
}

/** A status as the token's HUD or a card gives it, with nothing added in the editor. */
function isCondition(effect: ActiveEffect.Implementation): boolean {
  const hasStatusId = allStatuses().some((status) => statusEffectId(status) === effect.id);
  return (
    hasStatusId && effect.statuses.size <= 1 && changesOf(effect).length === 0 && !effect.getFlag(SYSTEM_ID, "each")
  );
}

export function totalsOf({ type, system }: Actor.Known): Totals {
  const profile = PROFILES[ruleset()];
  return new Map([
    ...profile.attributes.map((name) => [attributePath(name), system.attributes[name].total] as const),
    ...usedStats(profile, type).map((name) => [statPath(name), system.stats[name].total] as const),
  ]);
}

/** Stored values, with no effect's bonus in them. The actor's conditions are left out. */
export function plainActor({ name, type, _source, system, items, effects }: Actor.Known): PlainDocument {
  return {
    name,
    type,
    system: { ..._source.system, hp: system.hp, sp: system.sp },
    effects: effects.filter((effect) => !isCondition(effect)).map(plainEffect),
    items: items.contents
      .toSorted((a, b) => a.sort - b.sort)
      .flatMap((item: unknown) => (isOurItem(item) ? plainItem(item) : [])),
  };
}

export function creationData({ items, effects = [], ...entry }: PlainDocument): object {
  return {
    ...entry,
    effects: effects.map((effect) => effectData(effect, entry.type)),
    ...(items && { items: items.map(creationData) }),
  };
}
