import { formulaValue } from "../../data/actor/roll-data.ts";
import type { Action, Amount } from "../../data/card/action.ts";
import { DamageRoll } from "../../dice/rolls.ts";
import type { DiceTray } from "../../dice/tray.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Term } from "../../foundry/i18n.ts";
import {
  combatUses,
  FormulaError,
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

export type AmountName = "damage" | "healing" | "restoring";
export type Formulas = Partial<Record<AmountName, { text: string; formula: Formula }>>;

/** Reads all of an action's formulas, so that a broken one is found before anything is rolled or spent. */
export function formulasOf(action: Action, actor: Actor.Known | null, combat: CombatKind): Formulas {
  const formulas: Formulas = {};
  const read = (name: AmountName, text: string): void => {
    formulas[name] = { text, formula: readFormula(text, titleOf(action), actor) };
  };
  const { damage, attack, healing, restoring } = action;
  // In d6 combat an attack's flat damage is part of its Ataque, and an aura deals it as it is.
  if (damage && combatUses(combat, "damageDice")) read("damage", damage.formula);
  else if (damage && !attack) read("damage", String(damage.flat));
  if (healing) read("healing", healing);
  if (restoring) read("restoring", restoring);
  return formulas;
}

export async function rollAmounts(
  formulas: Formulas,
  dice: DiceTray,
  { raw, secret }: { raw: boolean; secret: boolean },
): Promise<{ amounts: Record<AmountName, Amount | null>; rolls: Roll[] }> {
  const rolls: Roll[] = [];
  const roll = async (name: AmountName): Promise<Amount | null> => {
    const read = formulas[name];
    if (!read) return null;
    const { pools } = read.formula;
    const faces = await dice.roll(pools);
    const total = read.formula.total(faces);
    const shown = secret ? { pools, faces } : { pools, faces, total };
    if (pools.length > 0) rolls.push(DamageRoll.rebuilt(shown, { raw: raw || name !== "damage" }));
    const thrown = pools.flatMap((pool, at) => readThrow(pool, faces[at] ?? []).dice);
    const dropped = thrown.flatMap(({ out }, at) => (out ? [at] : []));
    return {
      formula: read.text,
      faces: thrown.map(({ value }) => value),
      ...(dropped.length > 0 && { dropped }),
      total,
    };
  };
  const amounts = { damage: await roll("damage"), healing: await roll("healing"), restoring: await roll("restoring") };
  return { amounts, rolls };
}
