// What an effect does, in plain words.
import { changesOf, isAddition, type EffectChange } from "../../compat.ts";
import { keyMeantBy, turnsOf } from "../../data/effects.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import {
  AFFINITIES,
  allStatuses,
  conditionOf,
  parseNumber,
  statusKey,
  uses,
  type EachTurn,
} from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { affinityOf, affinityValues, bonusPath, changeAmount, targetName } from "../sheets/effect/changes.ts";
import { deliveryOf, isAttack } from "../sheets/effect/delivery.ts";
import {
  capitalised,
  counted,
  damagePhrase,
  elementName,
  listed,
  phrase,
  poolPhrase,
  present,
  spaced,
} from "./words.ts";

type Effect = ActiveEffect.Implementation;

function bonusPhrase(change: EffectChange): string {
  const amount = isAddition(change) ? (parseNumber(String(change.value)) ?? 0) : 0;
  if (change.key === bonusPath("extraActions") && amount < 0) {
    return uses(profile(), "actions") ? counted("fewerActions", -amount) : phrase("noManoeuvre");
  }
  return spaced(targetName(change.key), changeAmount(change), keyMeantBy(change) && phrase("idle"));
}

function affinityPhrases(effect: Effect): string[] {
  const nameOf = (value: string): string => (conditionOf(value) ? localize(statusKey(value)) : elementName(value));
  return AFFINITIES.flatMap((affinity) => {
    const names = affinityValues(effect, affinity).map(nameOf);
    return names.length > 0 ? phrase(affinity, { names: listed(names) }) : [];
  });
}

function eachTurnPhrases({ damage, healing, element, raw, radius }: EachTurn = {}): string[] {
  const each = (key: string, amount: string): string =>
    phrase(radius ? `${key}Aura` : key, { amount, radius: radius ?? 0 });
  return present([
    damage && each("eachDamage", damagePhrase(damage, element, raw)),
    healing && each("eachHealing", poolPhrase(healing, "hp")),
  ]);
}

/** All that it gives but its statuses, as nouns. */
export function effectGifts(effect: Effect): string[] {
  const bonuses = changesOf(effect).filter((change) => !affinityOf(change));
  return [
    ...bonuses.map(bonusPhrase),
    ...affinityPhrases(effect),
    ...eachTurnPhrases(effect.getFlag(SYSTEM_ID, "each")),
  ];
}

/** Blank for what stays with its bearer for as long as they have it. */
export function effectDuration(effect: Effect): string {
  const { atHalf, until } = effect.flags[SYSTEM_ID] ?? {};
  const condition = atHalf && phrase("atHalf");
  if (deliveryOf(effect) === "bearer") return spaced(condition);
  const turns = turnsOf(effect);
  const limits = present([turns !== null && counted("turns", turns), until && phrase(`until.${until}`)]);
  return present([limits.join(` ${phrase("or")} `), condition]).join(", ") || phrase("until.removed");
}

/** Such as "gives its user Defence +2, for 1 turn". One with no rules of its own is a condition, known by its name. */
export function effectClause(effect: Effect, previous?: Effect): string {
  const statuses = allStatuses().filter((status) => effect.statuses.has(status));
  const conditions = statuses.map((status) => phrase("condition", { name: { key: statusKey(status) } }));
  const what = listed([...effectGifts(effect), ...conditions]) || phrase("condition", { name: effect.name });
  const delivery = deliveryOf(effect) ?? "bearer";
  const to = phrase(`to.${delivery === "hit" && !isAttack(effect.parent) ? "target" : delivery}`);
  const gives =
    previous && deliveryOf(previous) === delivery ? phrase("also", { what }) : phrase("gives", { to, what });
  return present([gives, effectDuration(effect)]).join(", ");
}

export function effectSentence(effect: Effect): string {
  return `${capitalised(effectClause(effect))}.`;
}
