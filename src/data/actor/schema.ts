// An actor's described fields, and those that only the system writes.
import { CHARACTER, SKILL, TRAIT } from "../../fields/actors.ts";
import type { Stored } from "../../fields/description.ts";
import type { Attribute, Pool, Stat } from "../../rules/index.ts";
import { schemaOf } from "../described.ts";
import { HISTORY_PARTS, type StoredHistory } from "../history.ts";
import * as field from "../fields.ts";

export type Skill = Stored<typeof SKILL>;

export interface ActorSource extends Stored<typeof CHARACTER> {
  format: number;
  /** Null only until creation fills the pool. */
  hp: { value: number | null };
  sp: { value: number | null };
  skills: Skill[];
  traits: Stored<typeof TRAIT>[];
  notes: string;
  /** The last operations that have landed here, so that one which is resumed does not land twice. */
  steps: string[];
  history: StoredHistory;
}

export interface PreparedActor extends ActorSource {
  attributes: Record<Attribute, { value: number; bonus: number; total: number }>;
  stats: Record<Stat, { override: number | null; automatic: number; bonus: number; total: number }>;
  hp: Pool;
  sp: Pool;
}

export type ActorSchema = field.Schema<ActorSource, PreparedActor>;

export function actorSchema(): ActorSchema {
  const { attributes, stats, ranks, details, elements, ...others } = schemaOf(CHARACTER);
  const pool = (): ActorSchema["hp"] => field.prepared(field.group({ value: field.optionalNumber({ min: 0 }) }));
  return {
    format: field.format(),
    attributes: field.prepared(attributes),
    stats: field.prepared(stats),
    ranks,
    hp: pool(),
    sp: pool(),
    ...others,
    details,
    skills: field.list(field.group(schemaOf(SKILL))),
    traits: field.list(field.group(schemaOf(TRAIT))),
    elements,
    notes: field.html(),
    steps: field.list(field.text()),
    history: field.each(HISTORY_PARTS, () => field.text()),
  };
}
