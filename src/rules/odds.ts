// Exact chances, from 0 to 1. Few dice are counted face by face through the rules themselves; many, by their sums.
import { sum } from "./arithmetic.ts";
import { testDiceCount } from "./d6-test.ts";
import { dodgeChance } from "./d6-combat.ts";
import { damageDealt } from "./damage.ts";
import type { Affinity } from "./elements.ts";
import { d10Count, hitTest, type Morale } from "./hit.ts";
import { strikeD6, type AttackD6, type Guard } from "./strike.ts";

/** The chance of each total, by total. */
type Distribution = number[];

/** Of `count` d6s that all show `highest` or less. With 5 the chances add up to that of no six. */
function d6Sums(count: number, highest: number): Distribution {
  const sums = Array.from({ length: count * highest + 1 }, (_, total): number => (total === 0 ? 1 : 0));
  for (let die = 1; die <= count; die++) {
    // From the top down, so that each total still reads the chances from before this die.
    for (let total = die * highest; total >= 0; total--) {
      let chance = 0;
      for (let face = 1; face <= highest && face <= total; face++) chance += sums[total - face] ?? 0;
      sums[total] = chance / 6;
    }
  }
  return sums;
}

/** T2–T5. `attribute` is the stored value, which sets the dice; effects belong in `modifier`. */
export function testChance(input: { attribute: number; modifier: number; anySixFails?: boolean }): number {
  const count = testDiceCount(input);
  const highestSuccess = Math.min(input.attribute + input.modifier, 6 * count - 1);
  return sum(d6Sums(count, input.anySixFails ? 5 : 6).slice(0, Math.max(0, highestSuccess + 1)));
}

/** The throws of 3d10 whose best two are `high` and `low`: the third die is below `low`, or equals it. */
function waysToKeep(high: number, low: number): number {
  return high === low ? 3 * (low - 1) + 1 : 6 * (low - 1) + 3;
}

/** E11, G2, G3. */
export function hitChance({
  bonus,
  difficulty,
  morale = "normal",
}: {
  bonus: number;
  difficulty: number;
  morale?: Morale;
}): number {
  let ways = 0;
  for (let high = 1; high <= 10; high++) {
    for (let low = 1; low <= high; low++) {
      // Keeping the worst two is keeping the best two of dice turned upside down.
      const faces = morale === "shaken" ? [11 - high, 11 - low] : [high, low];
      if (!hitTest({ faces, bonus, difficulty }).hit) continue;
      ways += morale === "normal" ? (high === low ? 1 : 2) : waysToKeep(high, low);
    }
  }
  return ways / 10 ** d10Count(morale);
}

export interface Exchange {
  attacker: { attribute: number; dexterity: number; damage: number; skill: number };
  /** `penalty` is given for a helpless or surprised defender (C9); `hp` is needed only for `fellChance`. */
  defender: Pick<Guard, "dexterity" | "resistance" | "armor" | "skill" | "cover"> & {
    penalty?: number | null;
    hp?: number;
    affinity?: Affinity | undefined;
  };
  dodge: boolean;
  /** A3: a dodge still takes half. */
  halfOnMiss?: boolean | undefined;
}

export interface ExchangeOdds {
  damageChance: number;
  meanDamage: number;
  fellChance: number;
  /** Each possible damage with its chance, lowest first. */
  damages: [damage: number, chance: number][];
}

const FACES = [1, 2, 3, 4, 5, 6];

/** C3–C9. */
export function d6ExchangeOdds({ attacker, defender, dodge, halfOnMiss }: Exchange): ExchangeOdds {
  const guard = { ...defender, defense: 0, penalty: defender.penalty ?? null };
  const dodged = dodge && guard.penalty === null ? dodgeChance(attacker.dexterity, defender.dexterity) : 0;
  const chances = new Map<number, number>();
  const count = (damage: number, chance: number): void => {
    if (chance > 0) chances.set(damage, (chances.get(damage) ?? 0) + chance);
  };
  const { affinity } = defender;
  if (!halfOnMiss) count(0, dodged);
  for (const face of FACES) {
    const attack: AttackD6 = { ...attacker, combat: "d6", flat: attacker.damage, modifier: 0, face };
    for (const defense of FACES) {
      const { damage } = strikeD6(attack, guard, { dodge: null, defense });
      count(damageDealt(damage, { affinity }), (1 - dodged) / 36);
      if (halfOnMiss) count(damageDealt(damage, { affinity, grazes: true }), dodged / 36);
    }
  }
  const damages = [...chances].toSorted(([a], [b]) => a - b);
  const atLeast = (least: number): number => sum(damages.map(([damage, chance]) => (damage >= least ? chance : 0)));
  return {
    damageChance: atLeast(1),
    meanDamage: sum(damages.map(([damage, chance]) => damage * chance)),
    fellChance: atLeast(Math.max(1, defender.hp ?? Infinity)),
    damages,
  };
}
