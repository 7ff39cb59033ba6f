// The chances in a roll dialog, worked out again at each edit.
import { attackNumbers } from "../../commands/action/roll.ts";
import { guardOf, resistanceOf } from "../../commands/action/targets.ts";
import type { Action } from "../../data/card/action.ts";
import type { Participant } from "../../data/card/participant.ts";
import { seesNumbers } from "../../data/card/visibility.ts";
import { combatKindOf } from "../../data/slot.ts";
import { formatNumber, localize, percent } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import {
  attributeModifier,
  d6ExchangeOdds,
  difficultyOf,
  hitChance,
  parseEntry,
  testChance,
  type Attribute,
  type Morale,
  type UnrolledAttack,
} from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { plotOf, type Plot } from "../plot.ts";
import { markupOf } from "../templates.ts";
import { typed } from "./form-dialog.ts";

interface Line {
  label: string;
  chance?: string;
  detail?: string;
  plot?: Plot;
}

/** Null while the field holds something that the roll would refuse. */
export function wholeNumberIn(values: FormData, name: string, blank: number | null): number | null {
  const text = typed(values, name);
  const value = text === undefined ? blank : (parseEntry(text)?.amount ?? null);
  return Number.isInteger(value) ? value : null;
}

export function testOdds(
  { system }: Actor.Known,
  attribute: Attribute,
  { modifier, difficulty, morale }: { modifier: number; difficulty: number | null; morale: Morale },
): Line[] {
  const { value, total } = system.attributes[attribute];
  const label = localize("AH.Odds.success");
  if (profile().tests === "d6") {
    const anySixFails = game.settings.get(SYSTEM_ID, "anySixFails");
    return [
      { label, chance: percent(testChance({ attribute: value, modifier: modifier + total - value, anySixFails })) },
    ];
  }
  const bonus = attributeModifier({ value: total }) + modifier;
  return difficulty === null ? [] : [{ label, chance: percent(hitChance({ bonus, difficulty, morale })) }];
}

function against(numbers: UnrolledAttack, action: Action, target: Actor.Known, plotted: boolean): Omit<Line, "label"> {
  const guard = guardOf(target, action, numbers.combat);
  if (numbers.combat === "2d10") {
    const chance = hitChance({ ...numbers, bonus: numbers.bonus + numbers.modifier, difficulty: difficultyOf(guard) });
    return { chance: percent(chance), detail: localize("AH.Odds.toHit") };
  }
  if (!action.damage) return { detail: localize("AH.Card.noDamage") };
  const odds = d6ExchangeOdds({
    attacker: { ...numbers, damage: numbers.flat + numbers.modifier },
    defender: { ...guard, hp: target.system.hp.value, affinity: resistanceOf(target, action).affinity },
    halfOnMiss: action.damage.halfOnMiss,
    dodge: target.system.answer !== "defend",
  });
  const mean = formatNumber(Math.round(odds.meanDamage * 10) / 10);
  return {
    chance: percent(odds.damageChance),
    detail: localize("AH.Odds.exchange", { mean, fell: percent(odds.fellChance) }),
    ...(plotted && { plot: plotOf(localize("AH.Card.damage"), odds.damages) }),
  };
}

export function attackOdds(
  actor: Actor.Known,
  action: Action,
  targets: readonly Participant[],
  modifier: number,
  morale: Morale | null,
): Line[] {
  if (!action.attack) return [];
  const modifiers = [{ name: "", value: modifier }];
  const numbers = attackNumbers(actor, action.attack.kind, { action, modifiers, morale }, combatKindOf(actor));
  // The odds against a monster would give its numbers away.
  return targets.flatMap((participant) => {
    const target = seesNumbers(game.user, participant) ? findActor(participant.uuid) : null;
    return target ? { label: participant.name, ...against(numbers, action, target, targets.length === 1) } : [];
  });
}

export function showOdds(form: HTMLFormElement, lines: Line[]): void {
  void markupOf("dialogs/odds", { lines }).then((markup) => {
    const output = form.querySelector(".ah-odds");
    if (output) output.innerHTML = markup;
  });
}
