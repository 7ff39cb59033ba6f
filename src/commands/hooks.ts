// The hooks that modules get before anything is spent. They are part of planning, so each plan of a command calls them
// afresh, on its own copy of the input. Only one plan is ever written, and so a change counts once. No change travels
// with a request: the tab that writes asks its own listeners.
import * as v from "valibot";
import type { Action } from "../data/card/action.ts";
import type { Modifier } from "../data/card/test.ts";
import type { Context } from "../engine/context.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { findItem } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { ATTRIBUTES, MORALES, type Affinity, type Attribute, type Morale } from "../rules/index.ts";
import * as input from "../engine/input.ts";

/** What every one of these hooks is told. `rehearsal` is the run on the sender's client, which writes nothing. */
interface Asked {
  actor: Actor.Known;
  user: User;
  rehearsal: boolean;
}

interface PreUse {
  item: Item.Known | null;
  targets: string[];
  modifier: number;
  cost: number;
  damage: Action["damage"];
  healing: string;
}

interface PreTest {
  attribute: Attribute;
  modifier: number;
  difficulty: number | null;
  morale: Morale;
}

export interface Damage {
  /** Who deals it, and with what. */
  source: Actor.Known | null;
  item: Item.Known | null;
  element: string;
  affinity: Affinity | null;
  amount: number;
}

interface PreHooks {
  preUse: PreUse;
  preTest: PreTest;
  preApplyDamage: Damage;
}

type Listeners = {
  [Name in keyof PreHooks as `acao-heroica.${Name}`]: (event: PreHooks[Name] & Asked) => boolean | void;
};

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends Listeners {}
  }
}

/** Gives what the listeners left of the fields that `schema` names. It refuses if one says no, or leaves nonsense. */
function ask<Name extends keyof PreHooks, Changed>(
  name: Name,
  details: PreHooks[Name] & Pick<Asked, "actor">,
  schema: v.GenericSchema<unknown, Changed>,
  { sender, rehearsal }: Context,
): Changed {
  const event = { ...details, user: sender, rehearsal };
  // The typings cannot pair a hook whose name is generic with its argument.
  const allowed = Hooks.call(`${SYSTEM_ID}.${name}` as "acao-heroica.preUse", event as never);
  if (!allowed) refuse(`AH.Module.${name}.blocked`);
  const left = v.safeParse(schema, event, { abortEarly: true });
  if (left.success) return left.output;
  return refuse("AH.Module.badValue.blocked", { hook: name, field: v.getDotPath(left.issues[0]) ?? "" });
}

/** Rounded down, as the rules round. */
const whole = v.pipe(v.number(), v.transform(Math.floor), v.safeInteger());
const count = v.pipe(
  whole,
  v.transform((value) => Math.max(0, value)),
);

/** What listeners added to a modifier is a term of its own on the card. */
function addedModifier(before: number, after: number): Modifier[] {
  return after === before ? [] : [{ name: "", label: "AH.Module.houseRule", value: after - before }];
}

const useSchema = v.object({
  targets: input.uuids,
  modifier: whole,
  cost: count,
  damage: v.nullable(
    v.object({
      formula: v.string(),
      flat: whole,
      raw: v.boolean(),
      element: v.exactOptional(v.string()),
      halfOnMiss: v.exactOptional(v.boolean()),
    }),
  ),
  healing: v.string(),
});

/** Check the action that it gives: its cost or its formulas may be new. `added` are modifiers. */
export function preUse(
  { actor, action }: { actor: Actor.Known; action: Action },
  { targets, modifier }: { targets: readonly string[]; modifier: number },
  context: Context,
): { action: Action; targets: string[]; added: Modifier[] } {
  const { sp: cost, damage, healing } = action;
  const item = findItem(action.item ?? "");
  const details = { actor, item, targets: [...targets], modifier, cost, damage: damage && { ...damage }, healing };
  const left = ask("preUse", details, useSchema, context);
  return {
    action: { ...action, sp: left.cost, damage: left.damage, healing: left.healing },
    targets: left.targets,
    added: addedModifier(modifier, left.modifier),
  };
}

const testSchema = v.object({
  attribute: v.picklist(ATTRIBUTES),
  modifier: whole,
  difficulty: v.nullable(whole),
  morale: v.picklist(MORALES),
});

export function preTest(
  actor: Actor.Known,
  test: PreTest,
  context: Context,
): Omit<PreTest, "modifier"> & { added: Modifier[] } {
  const { modifier, ...left } = ask("preTest", { ...test, actor }, testSchema, context);
  return { ...left, added: addedModifier(test.modifier, modifier) };
}

const damageSchema = v.object({ amount: count });

/** The amount to deal, or why none is. It throws nothing, since one target's refusal must not stop a change of turn. */
export function preApplyDamage(actor: Actor.Known, damage: Damage, context: Context): number | Refusal {
  try {
    return ask("preApplyDamage", { ...damage, actor }, damageSchema, context).amount;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** For poison, burning and auras, which have no Apply to wait for: damage that is refused is not dealt. */
export function tickDamage(actor: Actor.Known, damage: Omit<Damage, "item">, context: Context): number {
  const amount = preApplyDamage(actor, { ...damage, item: null }, context);
  return amount instanceof Refusal ? 0 : amount;
}
