import type { AnyMutableObject } from "fvtt-types/utils";
import type { MigrationArgs } from "../../compat.ts";
import type { Stored } from "../../fields/description.ts";
import { ABILITY } from "../../fields/items.ts";
import type { Pool } from "../../rules/index.ts";
import { schemaOf } from "../described.ts";
import * as field from "../fields.ts";
import { convertAbility } from "../format-1/item.ts";

interface AbilitySource extends Stored<typeof ABILITY> {
  format: number;
  description: string;
  /** What was last asked of its uses, as the JSON text of a pool's history. */
  history: string;
  /** As on an actor. */
  steps: string[];
}

export class AbilityModel extends foundry.abstract.TypeDataModel<field.Schema<AbilitySource>, Item.Implementation> {
  static override defineSchema(): field.Schema<AbilitySource> {
    return {
      format: field.format(),
      description: field.html(),
      ...schemaOf(ABILITY),
      history: field.text(),
      steps: field.list(field.text()),
    };
  }

  static override migrateData(...args: MigrationArgs): AnyMutableObject {
    convertAbility(args[0]);
    return super.migrateData(...args);
  }

  override prepareDerivedData(): void {
    const { uses } = this;
    if (uses.max) uses.value = Math.min(uses.value ?? uses.max, uses.max);
  }
}

/** Null for an ability with no limit, and for any other item. */
export function usesOf(item: Item.Known): Pool | null {
  const { value = null, max = null } = item.type === "ability" ? item.system.uses : {};
  return max ? { value: value ?? max, max } : null;
}
