// What an action card does to each of its targets. The card stores only numbers and faces, so a change to one of
// them, such as X, simply gives a different answer here.
import {
  damageAfterArmor,
  damageDealt,
  scaled,
  strike2d10,
  strikeD6,
  type Dose,
  type Guard,
  type PoolName,
  type Strike,
} from "../../rules/index.ts";
import { statusesIn } from "../effects.ts";
import { dataFor, type Action, type ActionData, type Amount, type Rolled, type Target } from "./action.ts";

export interface Outcome extends Omit<Strike, "outcome"> {
  /** What is not an attack simply reaches its target. */
  outcome: Strike["outcome"] | "reached";
  /** Before half, double and symbolic damage. */
  baseDamage: number;
  /** After those, and before a house rule. Null if no damage reaches the target, not even 0. */
  byRules: number | null;
  pools: Partial<Record<PoolName, number>>;
  conditions: Partial<Pick<Action, "effects" | "cures">> & { dose?: Dose };
}

/** With what a reaction added. */
export function guardWithReaction({ guard, reaction }: Target): Guard {
  return reaction?.kind === "guard" ? { ...guard, guarded: reaction.amount?.total ?? 0 } : guard;
}

function strikeOf({ attack, damage }: Rolled, target: Target): Pick<Outcome, keyof Strike> {
  const total = damage?.total ?? 0;
  const guard = guardWithReaction(target);
  if (attack?.combat === "d6") return strikeD6(attack, guard, target.answer);
  if (attack) return strike2d10(attack, guard, total);
  const afterArmor = damageAfterArmor({ damage: total, armor: guard.armor });
  return { outcome: "reached", damage: afterArmor, against: null, dodge: null };
}

/** A4: an effect that gives a status to which the target is immune does not land at all. */
function conditionsOf(action: Action, { immune = [] }: Target, lands: boolean): Outcome["conditions"] {
  const effects = action.effects.filter(
    ({ on, data }) => on === (lands ? "hit" : "miss") && !statusesIn(data).some((status) => immune.includes(status)),
  );
  return {
    ...(effects.length > 0 && { effects }),
    ...(lands && action.cures.length > 0 && { cures: action.cures }),
    ...(lands && action.dose && !immune.includes("poisoned") && { dose: action.dose }),
  };
}

export function outcomeOf(data: ActionData, target: Target): Outcome | null {
  const { action, rolled } = dataFor(data, target);
  if (!rolled) return null;
  const { affinity, reaction, scale, houseRule } = target;
  const strike = strikeOf(rolled, target);
  if (strike.outcome === "unanswered") return { ...strike, baseDamage: 0, byRules: null, pools: {}, conditions: {} };
  const outcome = target.ruledHit && strike.outcome === "miss" ? "hit" : strike.outcome;
  const lands = outcome === "hit" || outcome === "reached";
  const grazes = !lands && action.damage?.halfOnMiss === true;
  const softened = reaction?.kind === "soften" ? (reaction.amount?.total ?? 0) : 0;
  const harms = action.damage !== null && (lands || grazes);
  const baseDamage = harms ? damageDealt(strike.damage, { affinity, grazes, softened }) : 0;
  const dealt = baseDamage > 0 ? scaled(baseDamage, scale) : lands ? target.symbolic : 0;
  const damage = houseRule?.from === dealt ? houseRule.to : dealt;
  const byRules = harms || dealt > 0 ? dealt : null;
  const given = (amount: Amount | null): number => (lands ? scaled(amount?.total ?? 0, scale) : 0);
  const [hp, sp] = [given(rolled.healing) - damage, given(rolled.restoring)];
  const pools = { ...(hp !== 0 && { hp }), ...(sp !== 0 && { sp }) };
  return { ...strike, outcome, damage, baseDamage, byRules, pools, conditions: conditionsOf(action, target, lands) };
}

const isEmpty = (parts: object): boolean => Object.keys(parts).length === 0;

export function changesTarget(outcome: Outcome | null): boolean {
  return outcome !== null && (outcome.baseDamage > 0 || !isEmpty(outcome.pools) || !isEmpty(outcome.conditions));
}

/** Whether its Apply has yet to be pressed. */
export function waitsToBeApplied(data: ActionData, target: Target): boolean {
  return data.stage === "rolled" && target.state === "waiting" && changesTarget(outcomeOf(data, target));
}

/** The targets whose owners have, or have had, a button on the card. */
export function concernedBy(data: ActionData): string[] {
  const hasButtons = (target: Target): boolean => {
    const outcome = outcomeOf(data, target);
    return outcome?.outcome === "unanswered" || Boolean(target.answer ?? target.reaction) || changesTarget(outcome);
  };
  return [...new Set(data.targets.filter(hasButtons).map(({ actor }) => actor))];
}
