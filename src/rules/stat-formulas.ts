// Each stat's automatic value. The same text is worked out, and spelled out on the sheet.
import type { AttackKind, Attribute, Stat } from "./names.ts";

export interface StatFormula {
  /** It may name an attribute, `@mod.<attribute>`, `@rank.<attack kind>`, `@protection` and `@speed`. ⌊ ⌋ round down. */
  text: string;
  least?: number;
  most?: number;
  /** The stat is 0 for one who follows no Caminho. */
  needsPath?: boolean;
}

export function d6Stats(): Record<Stat, StatFormula> {
  return {
    hp: { text: "5 × @resistance", least: 1 },
    sp: { text: "5 × @intelligence" },
    armor: { text: "@protection" },
    initiative: { text: "@dexterity" },
    movement: { text: "@dexterity" },
    melee: { text: "@strength" },
    unarmed: { text: "@strength" },
    ranged: { text: "@dexterity" },
    spiritual: { text: "@intelligence" },
    attack: { text: "@strength" },
    defense: { text: "10 + @dexterity" },
    fortitude: { text: "10 + @resistance" },
    mind: { text: "10 + @intelligence" },
    spiritDefense: { text: "10 + @intelligence" },
    damageBonus: { text: "0" },
    extraActions: { text: "0" },
    bag: { text: "10" },
  };
}

export function erigorStats(): Record<Stat, StatFormula> {
  const combat = (kind: AttackKind, attribute: Attribute): StatFormula => ({
    text: `@rank.${kind} + ⌊(@mod.dexterity + @mod.${attribute}) / 2⌋`,
  });
  return {
    ...d6Stats(),
    hp: { text: "10 × (@strength + @protection)", least: 10 },
    sp: { text: "10 × @spirit", needsPath: true },
    armor: { text: "@protection", most: 10 },
    initiative: { text: "@dexterity + @intelligence + @speed" },
    melee: combat("melee", "strength"),
    unarmed: combat("unarmed", "strength"),
    ranged: combat("ranged", "intelligence"),
    spiritual: combat("spiritual", "spirit"),
    attack: combat("melee", "strength"),
    fortitude: { text: "10 + @strength" },
    spiritDefense: { text: "10 + @spirit" },
  };
}
