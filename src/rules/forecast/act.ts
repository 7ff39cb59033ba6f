// Plays a chosen move: one throw of its dice for all its targets, and a reaction to each hit.
import { damageAfterArmor, damageDealt } from "../damage.ts";
import { isAtHalf } from "../lasting.ts";
import { shiftPool } from "../pools.ts";
import { strike2d10, strikeD6, type AnswerFaces, type Attack, type Guard, type Strike } from "../strike.ts";
import { reaches, worthOfHelp, type Choice } from "./choose.ts";
import { harmsAgainst, type Option } from "./options.ts";
import type { Die } from "./setup.ts";
import { canAfford, cure, give, pay, shiftHp, standingFrom, type Unit } from "./unit.ts";
import { helpProspects } from "./worth.ts";

/** One use of a move. `option` is as it was chosen, against its first target. */
interface Use {
  option: Option;
  targets: Unit[];
  die: Die;
  /** Not thrown until someone takes it. */
  damage: number | null;
}

const SURPRISE = ["surprised"];

function throwAttack(attack: Attack | null, die: Die): void {
  if (attack?.combat === "d6") attack.face = die(6);
  else if (attack) for (let at = 0; at < attack.faces.length; at++) attack.faces[at] = die(10);
}

function answerOf({ option, die }: Use, dodges: boolean): AnswerFaces | null {
  if (option.attack?.combat !== "d6") return null;
  return { dodge: dodges ? { attacker: die(6), defender: die(6) } : null, defense: die(6) };
}

function strikeOf({ option: { attack } }: Use, guard: Guard, answer: AnswerFaces | null): Strike | null {
  if (!attack) return null;
  return attack.combat === "d6" ? strikeD6(attack, guard, answer) : strike2d10(attack, guard, 0);
}

const lands = (strike: Strike | null): boolean => !strike || strike.outcome === "hit";

function damageOf(use: Use, { move, guard, affinity }: Option, strike: Strike | null, softened = 0): number {
  const grazes = !lands(strike);
  if (!move.damage || (grazes && !move.damage.halfOnMiss)) return 0;
  const { damage } = use.option;
  // In d6 combat an attack has no formula: its damage is what the exchange left.
  const through = damage
    ? damageAfterArmor({ damage: (use.damage ??= damage.roll(use.die)), armor: guard.armor })
    : (strike?.damage ?? 0);
  return damageDealt(through, { affinity, grazes, softened });
}

function land(use: Use, target: Unit, option: Option, strike: Strike | null, softened = 0): void {
  shiftHp(target, -damageOf(use, option, strike, softened));
  if (strike) cure(target, SURPRISE);
  if (lands(strike)) cure(target, option.move.cures);
  give(target, lands(strike) ? option.onHit : option.onMiss);
}

const optionOn = ({ option }: Use, { form }: Unit): Option =>
  form === option.target ? option : (harmsAgainst(option.user, form)[option.at] ?? option);

function guardedStrike(use: Use, { guard }: Option, answer: AnswerFaces | null, amount: number): Strike | null {
  guard.guarded = amount;
  const strike = strikeOf(use, guard, answer);
  guard.guarded = 0;
  return strike;
}

/**
 * A8. Gives whether someone answered the hit, which has then landed. The sturdier take a blow that would leave a friend
 * at half HP or less; a guard or a softening is used when it should save half of the damage, or all that it can.
 */
function react(use: Use, target: Unit, option: Option, strike: Strike, answer: AnswerFaces | null): boolean {
  const damage = damageOf(use, option, strike);
  if (damage === 0) return false;
  for (const { by, move } of target.reactions) {
    const { reaction } = move;
    if (!reaction || !by.stands || !by.form.canDefend || !canAfford(by, move)) continue;
    const actions = option.attack?.combat === "d6" ? Math.min(reaction.actions, 1) : reaction.actions;
    if (by.booked + actions > by.form.actions) continue;
    const amount = by.form.reactionAmounts.get(move);
    const mean = Math.floor(amount?.mean ?? 0);
    if (reaction.kind === "take") {
      const isDire = isAtHalf({ value: target.hp.value - damage, max: target.hp.max });
      if (!isDire || by.hp.value <= target.hp.value || use.targets.includes(by)) continue;
    } else {
      const saved =
        damage -
        (reaction.kind === "guard"
          ? damageOf(use, option, guardedStrike(use, option, answer, mean))
          : Math.max(0, damage - mean));
      if (saved === 0 || (2 * saved < damage && saved < mean)) continue;
    }
    pay(by, move);
    by.booked += actions;
    const rolled = amount?.roll(use.die) ?? 0;
    if (reaction.kind === "take") {
      const taken = optionOn(use, by);
      land(use, by, taken, strikeOf(use, taken.guard, answerOf(use, false)));
    } else if (reaction.kind === "guard") land(use, target, option, guardedStrike(use, option, answer, rolled));
    else land(use, target, option, strike, rolled);
    give(by, move.effects.user);
    give(target, move.effects.hit);
    return true;
  }
  return false;
}

function harm(unit: Unit, option: Option, { place }: Choice, die: Die): void {
  const targets = standingFrom(unit.enemies, place, option.count);
  const use: Use = { option, targets, die, damage: null };
  throwAttack(option.attack, die);
  for (const target of targets) {
    const own = optionOn(use, target);
    const answer = answerOf(use, own.dodges);
    const strike = strikeOf(use, own.guard, answer);
    const isOpen = strike?.outcome === "hit" && target.reactions.length > 0;
    if (!isOpen || !react(use, target, own, strike, answer)) land(use, target, own, strike);
  }
  if (option.attack) cure(unit, unit.form.endedByAttacking);
}

function help(unit: Unit, option: Option, { target }: Choice, die: Die): void {
  const [healed, restored] = [option.healing?.roll(die) ?? 0, option.restoring?.roll(die) ?? 0];
  let room = option.count - 1;
  for (const friend of unit.friends) {
    const prospect = helpProspects(option.user, friend.form)[option.at];
    if (!prospect) continue;
    if (friend !== target) {
      if (room === 0 || !reaches(option.move, unit, friend) || worthOfHelp(prospect, friend) <= 0) continue;
      room -= 1;
    }
    shiftHp(friend, healed);
    friend.sp.value = shiftPool(friend.sp, restored);
    cure(friend, option.move.cures);
    give(friend, prospect.option.onHit);
  }
}

export function act(unit: Unit, option: Option, choice: Choice, die: Die): void {
  pay(unit, option.move);
  if (choice.helps) help(unit, option, choice, die);
  else harm(unit, option, choice, die);
  give(unit, option.move.effects.user);
}
