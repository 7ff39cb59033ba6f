// Each stat has an automatic value, which a typed override replaces, plus a bonus from effects.
import { clamp } from "./arithmetic.ts";
import { parseExpression, type Expression } from "./expression.ts";
import { attributeModifier } from "./hit.ts";
import {
  ATTACK_KINDS,
  ATTRIBUTES,
  byName,
  isOneOf,
  STATS,
  type AttackKind,
  type Attribute,
  type Ruleset,
  type Stat,
} from "./names.ts";
import { PROFILES } from "./rulesets.ts";

export interface StatInputs {
  /** Totals, with effects. */
  attributes: Record<Attribute, number>;
  /** Sums over equipped gear. */
  protection: number;
  speed: number;
  /** Eri-Gor only. */
  ranks: Record<AttackKind, number>;
  hasPath: boolean;
}

type StatExpression = Expression<StatInputs>;

function readName(token: string): StatExpression | undefined {
  const [name, of] = token.startsWith("@") ? token.slice(1).split(".") : [];
  if (isOneOf(ATTRIBUTES, name)) return ({ attributes }) => attributes[name];
  if (name === "protection" || name === "speed") return (inputs) => inputs[name];
  if (name === "rank" && isOneOf(ATTACK_KINDS, of)) return ({ ranks }) => ranks[of];
  if (name === "mod" && isOneOf(ATTRIBUTES, of))
    return ({ attributes }) => attributeModifier({ value: attributes[of] });
  return undefined;
}

/** By text, so that a formula is read once, and one that a module changes is read anew. */
const expressions = new Map<string, StatExpression>();

/** The value of a stat's formula, or of one `@name` in it. */
export function statExpression(text: string): StatExpression {
  let expression = expressions.get(text);
  if (!expression) {
    expression = parseExpression(text.replaceAll("⌊", "floor(").replaceAll("⌋", ")"), readName);
    expressions.set(text, expression);
  }
  return expression;
}

export function automaticStats(ruleset: Ruleset, inputs: StatInputs): Record<Stat, number> {
  const { stats } = PROFILES[ruleset];
  return byName(STATS, (stat) => {
    const { text, least = -Infinity, most = Infinity, needsPath } = stats[stat];
    return needsPath && !inputs.hasPath ? 0 : clamp(statExpression(text)(inputs), least, most);
  });
}

/** Stats that count something cannot go below these. The rest are added to something, and may be negative. */
export const STAT_FLOORS: Partial<Record<Stat, number>> = {
  hp: 1,
  sp: 0,
  armor: 0,
  movement: 0,
  bag: 0,
};

/** These are added to something, and shown with their sign. */
export const BONUS_STATS = [...ATTACK_KINDS, "attack", "initiative", "damageBonus", "extraActions"] as const;

export function statTotal(stat: Stat, parts: { automatic: number; override: number | null; bonus: number }): number {
  const total = (parts.override ?? parts.automatic) + parts.bonus;
  return Math.max(stat === "movement" ? total : Math.floor(total), STAT_FLOORS[stat] ?? -Infinity);
}
