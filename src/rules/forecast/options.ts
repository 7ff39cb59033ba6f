// One profile's attacks against another, ready to roll and ranked by the damage that they can expect per action.
import { sum } from "../arithmetic.ts";
import { damageAfterArmor } from "../damage.ts";
import { parseFormula } from "../formula.ts";
import { d10Count } from "../hit.ts";
import { d6ExchangeOdds, hitChance } from "../odds.ts";
import { difficultyOf, strike2d10, strikeD6, type Attack2d10, type AttackD6, type Guard } from "../strike.ts";
import { seededDie, type Die, type ForecastAttack, type Profile } from "./setup.ts";

export interface Option {
  sp: number;
  actions: number;
  worth: number;
  /** Rolls the attack, and gives the damage dealt. */
  roll: (die: Die) => number;
}

type Rolling = Pick<Option, "roll"> & { meanDamage: number };

/** Only the ranking of attacks rests on this sample; the fights roll their own dice. */
const DAMAGE_SAMPLES = 200;

function refill(faces: number[], sides: number, die: Die): void {
  for (let at = 0; at < faces.length; at++) faces[at] = die(sides);
}

function rolling2d10(attack: Attack2d10, { formula, names }: ForecastAttack, guard: Guard): Rolling {
  const { pools, total, roll: rollDamage } = parseFormula(formula, (name) => names[name]);
  const sampling = seededDie(1);
  // The highest faces are always among them, so that a rare wound still counts as possible.
  const highest = total(pools.map(({ count, sides }) => Array.from({ length: count }, () => sides)));
  const samples = Array.from({ length: DAMAGE_SAMPLES }, (_, at) => (at === 0 ? highest : rollDamage(sampling)));
  const through = sum(samples.map((damage) => damageAfterArmor({ damage, armor: guard.armor }))) / DAMAGE_SAMPLES;
  const chance = hitChance({ ...attack, bonus: attack.bonus + attack.modifier, difficulty: difficultyOf(guard) });
  return {
    meanDamage: chance * through,
    roll(die) {
      refill(attack.faces, 10, die);
      const hits = strike2d10(attack, guard, 0).outcome === "hit";
      return hits ? damageAfterArmor({ damage: rollDamage(die), armor: guard.armor }) : 0;
    },
  };
}

function rollingD6(attack: AttackD6, guard: Guard, dodges: boolean): Rolling {
  const attacker = { ...attack, damage: attack.flat + attack.modifier };
  return {
    meanDamage: d6ExchangeOdds({ attacker, defender: guard, dodge: dodges }).meanDamage,
    roll(die) {
      attack.face = die(6);
      const dodge = dodges ? { attacker: die(6), defender: die(6) } : null;
      return strikeD6(attack, guard, { dodge, defense: die(6) }).damage;
    },
  };
}

/** Best first. Attacks that can never wound this target are left out. */
export function optionsAgainst(attacker: Profile, target: Profile): Option[] {
  const options = attacker.attacks.map((attack): Option => {
    const { numbers, against, raw, sp, actions } = attack;
    const { resistance, dexterity, defenses } = target;
    const guard = {
      armor: raw ? 0 : target.armor,
      defense: defenses[against],
      resistance,
      dexterity,
      skill: 0,
      penalty: null,
    };
    const { meanDamage, roll } =
      numbers.combat === "d6"
        ? rollingD6({ ...numbers, face: 1 }, guard, target.dodges)
        : rolling2d10({ ...numbers, faces: Array.from({ length: d10Count(numbers.morale) }, () => 1) }, attack, guard);
    // A free attack could be repeated for ever, so each takes at least an action here. C2: any is one manoeuvre.
    const taken = numbers.combat === "d6" ? 1 : Math.max(1, actions);
    return { sp, actions: taken, worth: meanDamage / taken, roll };
  });
  return options.filter(({ worth }) => worth > 0).toSorted((a, b) => b.worth - a.worth || a.sp - b.sp);
}
