import { formulaValue } from "../../data/actor/roll-data.ts";
import type { Action, Amount } from "../../data/card/action.ts";
import { eachTurnOf, flagsIn } from "../../data/effects.ts";
import { DamageRoll } from "../../dice/rolls.ts";
import type { DiceTray } from "../../dice/tray.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Term } from "../../foundry/i18n.ts";
import {
  combatUses,
  FormulaError,
  isElement,
  LIMITS,
  parseFormula,
  readThrow,
  type CombatKind,
  type Formula,
} from "../../rules/index.ts";

export function titleOf({ name, label }: Action): string | Term {
  return name || { key: label };
}

/** Refuses a broken formula, naming what it belongs to. */
export function readFormula(text: string, owner: string | Term, actor: Actor.Known | null): Formula {
  try {
    return parseFormula(text, (name) => (actor ? formulaValue(actor.system, name) : undefined));
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    const { dice, sides, formulaLength } = LIMITS;
    const data = { name: owner, formula: text.slice(0, formulaLength), piece: error.piece, dice, sides, formulaLength };
    return refuse(`AH.Refusal.formula.${error.fault}`, data);
  }
}

/** A4 */
export function requireElement(element: string | undefined, owner: string | Term): void {
  if (element && !isElement(element)) refuse("AH.Ability.Refusal.unknownElement", { name: owner, element });
}

const NAMES = /@[\p{L}\d.]+/gu;

export interface ReadAmount extends Pick<Amount, "values" | "bonus"> {
  text: string;
  formula: Formula;
}

export function readAmount(text: string, owner: string | Term, actor: Actor.Known | null): ReadAmount {
  const formula = readFormula(text, owner, actor);
  const names = actor ? [...new Set(text.match(NAMES))] : [];
  const values = names.map((name): [string, number] => [
    name,
    (actor && formulaValue(actor.system, name.slice(1))) ?? 0,
  ]);
  return { text, formula, ...(values.length > 0 && { values }) };
}

/** A7: the `@names` in an effect that an action gives are its user's, so they become numbers as it is given. */
export function withUsersValues(action: Action, actor: Actor.Known): Action["effects"] {
  const fixed = (text = ""): string => {
    const values = new Map(text ? readAmount(text, titleOf(action), actor).values : []);
    return text.replaceAll(NAMES, (name) => {
      const value = values.get(name) ?? 0;
      return value < 0 ? `(${value})` : String(value);
    });
  };
  return action.effects.map((effect) => {
    const each = eachTurnOf(effect.data);
    if (!each) return effect;
    requireElement(each.element, titleOf(action));
    const data = foundry.utils.deepClone(effect.data);
    flagsIn(data).each = { ...each, damage: fixed(each.damage), healing: fixed(each.healing) };
    return { ...effect, data };
  });
}

export type AmountName = "damage" | "healing" | "restoring";
export type Formulas = Partial<Record<AmountName, ReadAmount>>;

/** Reads all of an action's formulas, so that a broken one is found before anything is rolled or spent. */
export function formulasOf(action: Action, actor: Actor.Known | null, combat: CombatKind): Formulas {
  const formulas: Formulas = {};
  const read = (text: string): ReadAmount => readAmount(text, titleOf(action), actor);
  const { damage, attack, healing, restoring } = action;
  requireElement(damage?.element, titleOf(action));
  // In d6 combat an attack's flat damage is part of its Ataque, and an aura deals it as it is.
  if (damage && combatUses(combat, "damageDice")) formulas.damage = read(damage.formula);
  else if (damage && !attack) formulas.damage = read(String(damage.flat));
  const bonus = actor?.system.stats.damageBonus.total;
  if (formulas.damage && bonus) formulas.damage.bonus = bonus;
  if (healing) formulas.healing = read(healing);
  if (restoring) formulas.restoring = read(restoring);
  return formulas;
}

/** `rolls` is for the message: it is empty for a formula with no dice, and has no total if that is `secret`. */
export async function rollAmount(
  { text, formula, ...details }: ReadAmount,
  dice: DiceTray,
  { raw, secret }: { raw: boolean; secret: boolean },
): Promise<{ amount: Amount; rolls: Roll[] }> {
  const { pools } = formula;
  const faces = await dice.roll(pools);
  const total = Math.max(0, formula.total(faces) + (details.bonus ?? 0));
  const shown = secret ? { pools, faces } : { pools, faces, total };
  const rolls = pools.length > 0 ? [DamageRoll.rebuilt(shown, { raw })] : [];
  const thrown = pools.flatMap((pool, at) => readThrow(pool, faces[at] ?? []).dice);
  const dropped = thrown.flatMap(({ out }, at) => (out ? [at] : []));
  const amount = { formula: text, faces: thrown.map(({ value }) => value), total, ...details };
  return { amount: { ...amount, ...(dropped.length > 0 && { dropped }) }, rolls };
}

export async function rollAmounts(
  formulas: Formulas,
  dice: DiceTray,
  { raw, secret }: { raw: boolean; secret: boolean },
): Promise<{ amounts: Record<AmountName, Amount | null>; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const roll = async (name: AmountName): Promise<Amount | null> => {
    const read = formulas[name];
    const rolled = read && (await rollAmount(read, dice, { raw: raw || name !== "damage", secret }));
    rolls.push(...(rolled?.rolls ?? []));
    return rolled?.amount ?? null;
  };
  const amounts = { damage: await roll("damage"), healing: await roll("healing"), restoring: await roll("restoring") };
  return { amounts, rolls };
}
