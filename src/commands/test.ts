import * as v from "valibot";
import { participantOf, type Participant } from "../data/card/participant.ts";
import { modifierTotal, testResult, type Modifier, type RolledTest, type TestData } from "../data/card/test.ts";
import { AttackRoll, AttributeTestRoll, d10Pool, d6Pool } from "../dice/rolls.ts";
import { defineCommand } from "../engine/command.ts";
import { actAs, type Context } from "../engine/context.ts";
import { refuse } from "../engine/refusal.ts";
import { attributeKey } from "../foundry/labels.ts";
import { findToken } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import {
  attributeModifier,
  ATTRIBUTES,
  LIMITS,
  MORALES,
  testDiceCount,
  type Attribute,
  type Morale,
} from "../rules/index.ts";
import { profile } from "../settings.ts";
import { postCard } from "./cards.ts";
import { existingActor, ownActor, requireGM } from "./guards.ts";
import { preTest } from "./hooks.ts";
import * as input from "../engine/input.ts";

export interface TestRequest {
  attribute: Attribute;
  modifiers?: Modifier[];
  /** These two count only in a 2d10 test. */
  difficulty?: number | undefined;
  morale?: Morale | undefined;
}

interface SettledTest {
  attribute: Attribute;
  modifiers: Modifier[];
  difficulty: number | null;
  morale: Morale;
}

export function typedModifier(value: number): Modifier[] {
  return value === 0 ? [] : [{ name: "", value }];
}

export function requireAttribute(attribute: Attribute): void {
  if (!profile().attributes.includes(attribute)) {
    refuse("AH.Refusal.attributeUnused", { attribute: { key: attributeKey(attribute) } });
  }
}

/** The test as modules leave it. */
function settledTest(actor: Actor.Known, request: TestRequest, context: Context): SettledTest {
  const { attribute, modifiers = [], difficulty = null, morale = actor.system.morale } = request;
  const modifier = modifierTotal(modifiers);
  const { added, ...settled } = preTest(actor, { attribute, modifier, difficulty, morale }, context);
  requireAttribute(settled.attribute);
  return { ...settled, modifiers: [...modifiers, ...added] };
}

/** A test of the world's kind: T2 or G2. */
export async function rollTest(actor: Actor.Known, request: TestRequest, context: Context): Promise<RolledTest> {
  const { dice } = context;
  const { attribute, modifiers, difficulty, morale } = settledTest(actor, request, context);
  const { value, total } = actor.system.attributes[attribute];
  const tested = { attribute, label: attributeKey(attribute), modifiers };
  if (profile().tests === "2d10") {
    const faces = await dice.faces(d10Pool(morale));
    return { ...tested, kind: "2d10", value: attributeModifier({ value: total }), faces, morale, difficulty };
  }
  const faces = await dice.faces(d6Pool(testDiceCount({ attribute: value })));
  return { ...tested, kind: "d6", value: total, faces, anySixFails: game.settings.get(SYSTEM_ID, "anySixFails") };
}

/** The Roll that goes on the test's message. */
export function rollOfTest(test: RolledTest, { secret }: Participant): Roll {
  const faces = [test.faces];
  if (test.kind === "2d10") {
    const dice = { pools: [d10Pool(test.morale)], faces };
    return AttackRoll.rebuilt(secret ? dice : { ...dice, total: testResult(test).total }, { morale: test.morale });
  }
  const target = secret ? null : test.value + modifierTotal(test.modifiers);
  return AttributeTestRoll.rebuilt(
    { pools: [d6Pool(test.faces.length)], faces },
    { target, anySixFails: test.anySixFails },
  );
}

export function skillModifier(actor: Actor.Known, name: string | undefined): Modifier[] {
  if (name === undefined) return [];
  const skill = actor.system.skills.find(
    (each) => each.name.localeCompare(name.trim(), "pt", { sensitivity: "base" }) === 0,
  );
  return skill ? [{ name: skill.name, value: skill.bonus }] : refuse("AH.Refusal.skillUnknown", { name });
}

const tested = { actor: input.uuid, attribute: v.picklist(ATTRIBUTES), modifier: input.modifier };
export const difficulty = v.optional(input.integer(-LIMITS.modifier, LIMITS.modifier));

export const test = defineCommand({
  name: "test",
  input: v.object({ ...tested, difficulty, morale: v.optional(v.picklist(MORALES)), skill: v.optional(v.string()) }),
  async plan(request, context) {
    const actor = ownActor(context, request.actor);
    const source = actAs(context, actor, findToken(request.actor));
    const modifiers = [...skillModifier(actor, request.skill), ...typedModifier(request.modifier)];
    const data = await rollTest(actor, { ...request, modifiers }, context);
    return postCard(context, "test", { source, data, rolls: [rollOfTest(data, source)] });
  },
  local: true,
});

/** T1: against an obstacle's value, or against the same attribute of an opponent. */
export function comparisonOf(
  actor: Actor.Known,
  request: TestRequest,
  rival: Actor.Known | number,
  context: Context,
  token?: TokenDocument,
): TestData {
  const { attribute, modifiers } = settledTest(actor, request, context);
  const valueOf = ({ system }: Actor.Known): number => system.attributes[attribute].total;
  const against =
    typeof rival === "number"
      ? { against: rival, opponent: null }
      : { against: valueOf(rival), opponent: participantOf(rival, token) };
  return {
    kind: "comparison",
    attribute,
    label: attributeKey(attribute),
    value: valueOf(actor),
    modifiers,
    ...against,
  };
}

export const compare = defineCommand({
  name: "compare",
  input: v.object({ ...tested, against: difficulty, opponent: v.optional(input.uuid) }),
  plan({ attribute, modifier, against, opponent, ...request }, context) {
    requireGM(context);
    const actor = existingActor(request.actor);
    const rival = opponent
      ? existingActor(opponent)
      : (against ?? refuse("AH.Refusal.missing", { field: { key: "AH.Input.against" } }));
    return postCard(context, "test", {
      source: actAs(context, actor, findToken(request.actor)),
      data: comparisonOf(
        actor,
        { attribute, modifiers: typedModifier(modifier) },
        rival,
        context,
        findToken(opponent ?? "") ?? undefined,
      ),
    });
  },
  local: true,
});
