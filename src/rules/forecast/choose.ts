// The tactic. Each action goes on what is worth the most HP: dealt, healed, or won by an effect. The party gangs up
// on the foe who began weakest, and foes pick a hero at random.
import { isAtHalf } from "../lasting.ts";
import type { Option } from "./options.ts";
import type { Die, Move } from "./setup.ts";
import { canAfford, type Unit } from "./unit.ts";
import { harmProspects, helpProspects, type Prospect } from "./worth.ts";

/** One is filled again and again, since a forecast makes a million choices. */
export interface Choice {
  option: Option | null;
  helps: boolean;
  worth: number;
  target: Unit | null;
  /** For harm: the target's place among the standing. */
  place: number;
}

/** A fallen friend who gets up also acts again. */
const RAISING = 2;

function isBetter(choice: Choice, { option, rate }: Prospect, gain: number): boolean {
  const worth = gain * rate;
  if (worth <= choice.worth) return false;
  choice.option = option;
  choice.worth = worth;
  return true;
}

function chooseHarm(choice: Choice, unit: Unit, actions: number, die: Die): void {
  const { standing } = unit.enemies;
  const first = unit.side.isParty || standing.length < 2 ? 0 : die(standing.length) - 1;
  for (let tried = 0; tried < standing.length && !choice.option; tried++) {
    const place = (first + tried) % standing.length;
    const target = standing[place];
    if (!target) return;
    for (const prospect of harmProspects(unit.form, target.form)) {
      if (prospect.ceiling <= choice.worth) break;
      const { option } = prospect;
      if (option.actions > actions || !canAfford(unit, option.move)) continue;
      const { each, own } = prospect;
      const others = Math.min(option.count, standing.length) - 1;
      // No blow is worth more than felling its target.
      const most = target.hp.value * (option.move.damage?.halfOnMiss ? 1 : option.chance);
      isBetter(choice, prospect, Math.min(each, most) + others * each + own);
    }
    choice.target = target;
    choice.place = place;
  }
}

/** Healing, and what gives SP back, wait until half is gone. */
export function worthOfHelp({ option, each, perSp }: Prospect, { hp, sp, form, stands }: Unit): number {
  const { healing, restoring } = option;
  const healed = healing && form.canAct && isAtHalf(hp) ? Math.min(healing.mean, hp.max - hp.value) : 0;
  if (!stands) return RAISING * healed;
  const restored = restoring && isAtHalf(sp) ? Math.min(restoring.mean, sp.max - sp.value) * perSp : 0;
  return healed + restored + each;
}

export const reaches = ({ reach }: Move, user: Unit, friend: Unit): boolean =>
  friend === user || reach.range !== 0 || reach.area !== null;

/** A quick look, which spares most turns the weighing. */
function couldHelp({ healing, restoring, cures, effects }: Move, user: Unit, friend: Unit): boolean {
  if (effects.hit.length > 0 || (friend === user && effects.user.length > 0)) return true;
  if (healing !== "" && isAtHalf(friend.hp)) return true;
  if (restoring !== "" && friend.sp.max > 0 && isAtHalf(friend.sp)) return true;
  return cures.length > 0 && friend.form.statuses.length > 0;
}

function chooseHelp(choice: Choice, unit: Unit, actions: number): void {
  const { helps } = unit.form.breed;
  for (let at = 0; at < helps.length; at++) {
    const move = helps[at];
    if (!move || !canAfford(unit, move)) continue;
    for (const friend of unit.friends) {
      if (!reaches(move, unit, friend) || !couldHelp(move, unit, friend)) continue;
      const prospect = helpProspects(unit.form, friend.form)[at];
      if (!prospect || prospect.option.actions > actions) continue;
      const { option, own } = prospect;
      const count = option.healing ? 1 : Math.min(option.count, unit.side.standing.length, unit.friends.length);
      if (!isBetter(choice, prospect, count * worthOfHelp(prospect, friend) + own)) continue;
      choice.helps = true;
      choice.target = friend;
    }
  }
}

export function choose(choice: Choice, unit: Unit, actions: number, die: Die): void {
  choice.option = null;
  choice.worth = 0;
  choice.helps = false;
  chooseHarm(choice, unit, actions, die);
  chooseHelp(choice, unit, actions);
}
