// The script that a GM might write for the same 2d10 fights, with a dice library. It has the forecast's tactic, and
// shares no code with it, so their chances of victory also check each other.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";

const roll = (notation: string) => new DiceRoll(notation).total;

function fight({ party, foes }) {
  const side = (squads, hero) =>
    squads.flatMap(([strength, dexterity, resistance, armor, formula, count = 1]) =>
      Array.from({ length: count }, () => ({ strength, dexterity, hp: 5 * resistance, armor, formula, hero })),
    );
  let heroes = side(party, true);
  let monsters = side(foes, false).sort((a, b) => a.hp - b.hp);
  const order = [...heroes, ...monsters]
    .map((unit) => ({ unit, initiative: roll(`1d10+${unit.dexterity}`) + Math.random() }))
    .sort((a, b) => b.initiative - a.initiative);
  for (;;) {
    for (const { unit } of order) {
      for (let action = 0; action < 2 && unit.hp > 0; action++) {
        const target = unit.hero ? monsters[0] : heroes[Math.floor(Math.random() * heroes.length)];
        if (roll(`2d10+${unit.strength}`) < 10 + target.dexterity) continue;
        target.hp -= Math.max(0, roll(unit.formula) - target.armor);
        heroes = heroes.filter(({ hp }) => hp > 0);
        monsters = monsters.filter(({ hp }) => hp > 0);
        if (heroes.length === 0 || monsters.length === 0) return heroes.length > 0;
      }
    }
  }
}

export function baselineWinChance(setup, fights: number) {
  let wins = 0;
  for (let done = 0; done < fights; done++) wins += Number(fight(setup));
  return wins / fights;
}
