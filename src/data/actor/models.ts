import { MONSTER_OWN } from "../../fields/actors.ts";
import type { Stored } from "../../fields/description.ts";
import { schemaOf } from "../described.ts";
import type { Schema } from "../fields.ts";
import { mountSpeedOf } from "../statuses.ts";
import { clearBonuses, deriveTotals } from "./derive.ts";
import { actorSchema, type ActorSchema } from "./schema.ts";

export class CharacterModel extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  static override defineSchema(): ActorSchema {
    return actorSchema();
  }

  override prepareBaseData(this: CharacterModel): void {
    clearBonuses(this);
  }

  override prepareDerivedData(this: CharacterModel): void {
    deriveTotals(this, this.parent.items, mountSpeedOf({ statuses: this.parent.statuses, system: this }));
  }
}

type MonsterSchema = ActorSchema & Schema<Stored<typeof MONSTER_OWN>>;

export class MonsterModel extends foundry.abstract.TypeDataModel<MonsterSchema, Actor.Implementation> {
  static override defineSchema(): MonsterSchema {
    return { ...actorSchema(), ...schemaOf(MONSTER_OWN) };
  }

  override prepareBaseData(this: MonsterModel): void {
    clearBonuses(this);
  }

  override prepareDerivedData(this: MonsterModel): void {
    deriveTotals(this, this.parent.items, mountSpeedOf({ statuses: this.parent.statuses, system: this }));
  }
}
