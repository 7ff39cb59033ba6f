// Fighters for the forecast's rules, written by hand.
import { ATTRIBUTES, byName, STATS } from "../../src/rules/index.ts";

const NO_AFFINITIES = { weak: [], resistant: [], immune: [] };

export const effect = (id: string, parts = {}) => ({
  id,
  key: id,
  statuses: [],
  bonuses: [],
  affinities: NO_AFFINITIES,
  each: null,
  atHalf: false,
  dose: null,
  ...parts,
});

export const support = ({ hit = [], user = [], ...parts }: Record<string, unknown> = {}) => ({
  attack: null,
  damage: null,
  healing: "",
  restoring: "",
  effects: { hit, miss: [], user },
  cures: [],
  harmful: false,
  reach: { range: null, targets: 1, area: null },
  reaction: null,
  sp: 0,
  actions: 1,
  supplies: [],
  ...parts,
});

/** In d6 combat an attack has a blank formula. */
export const attack = ({ formula = "1d6", flat = 1, raw = false, ...parts }: Record<string, unknown> = {}) =>
  support({
    attack: { kind: "melee", against: "defense", stat: "attack" },
    damage: { formula, flat, raw, element: "", halfOnMiss: false },
    harmful: true,
    ...parts,
  });

/** Every attribute is 3 unless `numbers` names it, and a stat that it names is typed. */
export function squad(numbers: Record<string, number> = {}, parts = {}, count = 1) {
  const totals = {
    attributes: byName(ATTRIBUTES, (name) => ({ value: numbers[name] ?? 3, bonus: 0, total: 0 })),
    stats: byName(STATS, (name) => ({ override: numbers[name] ?? null, automatic: 0, bonus: 0, total: 0 })),
  };
  const profile = {
    totals,
    affinities: NO_AFFINITIES,
    outfit: { protection: 0, speed: 0, ranks: {}, hasPath: false },
    worn: [],
    held: [],
    hp: numbers.hp ?? 5 * totals.attributes.resistance.value,
    sp: numbers.sp ?? 0,
    morale: "normal",
    penalty: 0,
    dodges: true,
    moves: [attack()],
    stock: [],
    names: {},
    ...parts,
  };
  return { count, profile };
}

export const HOUSE_RULES = { kind: "2d10", ruleset: "combined", areaTargets: 2, anySixFails: false, difficulty: 12 };
