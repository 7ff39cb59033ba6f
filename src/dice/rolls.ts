import {
  attributeTest,
  d10Count,
  damageAfterArmor,
  hitTest,
  readModifiers,
  type AttributeTestResult,
  type DicePool,
  type Morale,
} from "../rules/index.ts";
import { CardRoll } from "./card-roll.ts";

export function d6Pool(count = 1): DicePool {
  return { count, sides: 6 };
}

/** G3 */
export function d10Pool(morale: Morale): DicePool {
  const pool = { count: d10Count(morale), sides: 10 };
  return morale === "normal" ? pool : { ...pool, modifiers: readModifiers(morale === "high" ? "kh2" : "kl2", 10) };
}

/** T2–T4. `target` is attribute + modifier, or null where a monster's numbers are hidden. */
export class AttributeTestRoll extends CardRoll<{ target: number | null; anySixFails: boolean }> {
  get outcome(): AttributeTestResult | null {
    const { target, anySixFails } = this.facts;
    return target === null
      ? null
      : attributeTest({ attribute: target, modifier: 0, faces: this.rolledFaces, anySixFails });
  }
}

/** 2d10 + a bonus: an attack (E11), an Eri-Gor test (G2) or a Disputa (E21). */
export class AttackRoll extends CardRoll<{ morale: Morale }> {
  hits(difficulty: number): boolean {
    const dice = { faces: this.rolledFaces, morale: this.facts.morale, difficulty };
    const bonus = (this.total ?? 0) - hitTest({ ...dice, bonus: 0 }).total;
    return hitTest({ ...dice, bonus }).hit;
  }
}

/** E13. Healing is rolled with it too, as raw. */
export class DamageRoll extends CardRoll<{ raw: boolean }> {
  against(armor: number): number {
    return damageAfterArmor({ damage: this.total ?? 0, armor, raw: this.facts.raw });
  }
}

/** One die of a d6 exchange (C3–C5). */
export class ExchangeRoll extends CardRoll<{ part: "attack" | "dodge" | "defense" }> {}
