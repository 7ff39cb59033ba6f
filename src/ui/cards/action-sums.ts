// The arithmetic on an action card.
import type { ActionData, Amount, Target } from "../../data/card/action.ts";
import { guardWithReaction, type Outcome } from "../../data/card/outcome.ts";
import type { Participant } from "../../data/card/participant.ts";
import type { Modifier } from "../../data/card/test.ts";
import { formatNumber, localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { attackTotal, D6_ATTACK_ATTRIBUTE, type Attack, type AttackD6, type AttackKind } from "../../rules/index.ts";
import { dice, doubleNote, modifierTerms, shown, term, termUnlessZero, type Sum } from "./sum.ts";

const criticalNote = (critical: boolean): string => (critical ? localize("AH.Card.critical") : "");

export function attackSum(by: Participant, attack: Attack, kind: AttackKind, modifiers: readonly Modifier[]): Sum {
  const { total, critical } = attackTotal(attack);
  const label = localize("AH.Card.attack");
  if (attack.combat === "2d10") {
    const terms = [...term(attack.bonus, statKey(by.monster ? "attack" : kind)), ...modifierTerms(modifiers)];
    return {
      label,
      total,
      dice: dice(attack.faces, attack.morale),
      terms,
      note: doubleNote(attack.faces, attack.morale),
    };
  }
  const terms = [
    ...term(attack.attribute * (critical ? 2 : 1), `AH.Attribute.${D6_ATTACK_ATTRIBUTE[kind]}`),
    ...termUnlessZero(attack.flat, "AH.Card.damage"),
    ...termUnlessZero(attack.skill, "AH.Card.x"),
    ...modifierTerms(modifiers),
  ];
  return { label, total, dice: dice([attack.face]), terms, note: criticalNote(critical) };
}

function amountSum(label: string, amount: Amount | null): Sum[] {
  if (!amount) return [];
  const { formula, total, faces, dropped = [], values = [], bonus = 0 } = amount;
  const terms = [
    ...(formula === String(total) ? [] : [{ value: "", label: formula }]),
    ...values.map(([name, value]) => ({ value: "", label: `(${name} = ${formatNumber(value)})` })),
    ...termUnlessZero(bonus, "AH.Stat.damageBonus"),
  ];
  const thrown = faces.map((face, at) => ({ face, dropped: dropped.includes(at) }));
  return [{ label, total, dice: thrown, terms }];
}

/** The user's side. Damage that reached nobody is left out. */
export function actionSums(source: Participant, data: ActionData, open: boolean, reachedSomeone: boolean): Sum[] {
  const { action, rolled } = data;
  if (!rolled) return [];
  const damageKey = action.damage?.raw ? "AH.Card.rawDamage" : "AH.Card.damage";
  const sums = [
    ...(rolled.attack && action.attack ? [attackSum(source, rolled.attack, action.attack.kind, data.modifiers)] : []),
    ...(reachedSomeone ? amountSum(localize(damageKey), rolled.damage) : []),
    ...amountSum(localize("AH.Action.healing"), rolled.healing),
    ...amountSum(localize(statKey("sp")), rolled.restoring),
  ];
  return sums.map((sum) => shown(sum, open));
}

/** The target's side of a d6 exchange. */
export function exchangeSums(
  attack: AttackD6,
  target: Target,
  outcome: Outcome,
  open: { attacker: boolean; target: boolean },
): Sum[] {
  const { answer } = target;
  const guard = guardWithReaction(target);
  const sums: Sum[] = [];
  const dodgeSum = (key: string, total: number, face: number, dexterity: number): Sum => {
    return { label: localize(key), total, dice: dice([face]), terms: term(dexterity, "AH.Attribute.dexterity") };
  };
  if (outcome.dodge && answer?.dodge) {
    sums.push(
      shown(dodgeSum("AH.Card.aim", outcome.dodge.attacker, answer.dodge.attacker, attack.dexterity), open.attacker),
      shown(dodgeSum("AH.Card.dodge", outcome.dodge.defender, answer.dodge.defender, guard.dexterity), open.target),
    );
  }
  if (outcome.against) {
    const { total, critical } = outcome.against;
    const passive = guard.penalty !== null;
    const terms = [
      ...term(guard.resistance * (critical ? 2 : 1), "AH.Attribute.resistance"),
      ...termUnlessZero(guard.armor, "AH.Stat.armor"),
      ...termUnlessZero(guard.cover ?? 0, "AH.Status.covered"),
      ...termUnlessZero(guard.guarded ?? 0, "AH.Ability.Reaction.label"),
      ...(passive
        ? termUnlessZero(-Math.min(guard.penalty ?? 0, guard.resistance), "AH.Card.penalty")
        : termUnlessZero(guard.skill, "AH.Card.x")),
    ];
    const label = localize(passive ? "AH.Card.passiveDefense" : "AH.Card.defense");
    sums.push(
      shown(
        { label, total, dice: dice(answer?.defense ? [answer.defense] : []), terms, note: criticalNote(critical) },
        open.target,
      ),
    );
  }
  return sums;
}
