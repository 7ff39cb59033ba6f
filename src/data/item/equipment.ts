import type { AnyMutableObject } from "fvtt-types/utils";
import type { MigrationArgs } from "../../compat.ts";
import { schemaOf } from "../described.ts";
import * as field from "../fields.ts";
import { convertConsumable, convertWeapon } from "../format-1/item.ts";
import type { Stored } from "../../fields/description.ts";
import { ARMOR, CONSUMABLE, GEAR, PHYSICAL, WEAPON } from "../../fields/items.ts";

const { TypeDataModel } = foundry.abstract;

interface Undescribed {
  format: number;
  description: string;
  /** As on an actor. */
  steps: string[];
}

type ItemSchema<Described> = field.Schema<Undescribed & Stored<Described>>;

// These two fix the order of the keys that types share, which `template.json` shows.
function physicalSchema(): ItemSchema<typeof PHYSICAL> {
  return { format: field.format(), description: field.html(), ...schemaOf(PHYSICAL), steps: field.list(field.text()) };
}

function gearSchema(): ItemSchema<typeof GEAR> {
  const { speed, ...others } = schemaOf(GEAR);
  return { ...physicalSchema(), ...others, speed };
}

export class GearModel extends TypeDataModel<ItemSchema<typeof GEAR>, Item.Implementation> {
  static override defineSchema(): ItemSchema<typeof GEAR> {
    return gearSchema();
  }
}

export class WeaponModel extends TypeDataModel<ItemSchema<typeof WEAPON>, Item.Implementation> {
  static override defineSchema(): ItemSchema<typeof WEAPON> {
    return { ...gearSchema(), ...schemaOf(WEAPON) };
  }

  static override migrateData(...args: MigrationArgs): AnyMutableObject {
    convertWeapon(args[0]);
    return super.migrateData(...args);
  }
}

export class ArmorModel extends TypeDataModel<ItemSchema<typeof ARMOR>, Item.Implementation> {
  static override defineSchema(): ItemSchema<typeof ARMOR> {
    return { ...gearSchema(), ...schemaOf(ARMOR) };
  }
}

export class ConsumableModel extends TypeDataModel<ItemSchema<typeof CONSUMABLE>, Item.Implementation> {
  static override defineSchema(): ItemSchema<typeof CONSUMABLE> {
    return { ...physicalSchema(), ...schemaOf(CONSUMABLE) };
  }

  static override migrateData(...args: MigrationArgs): AnyMutableObject {
    convertConsumable(args[0]);
    return super.migrateData(...args);
  }
}

/** Worn or wielded, and neither dropped nor used up. */
export function isEquipped({ system }: Item.Known): boolean {
  return system.equipped === true && system.carry !== "dropped" && system.quantity > 0;
}

/** What an item gives its bearer holds only while it is equipped or, for an ability, known. */
export function givesToBearer(item: Item.Known): boolean {
  return item.type === "ability" ? item.system.learning.stage === "known" : isEquipped(item);
}
