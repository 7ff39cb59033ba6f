import { localize } from "../../foundry/i18n.ts";
import {
  attributeTest,
  compare,
  hitTest,
  sum,
  type Attribute,
  type Comparison,
  type Morale,
} from "../../rules/index.ts";
import type { Participant } from "./participant.ts";

/** A situational modifier. The one that the roller typed has no name. */
export interface Modifier {
  name: string;
  /** A language key, for one that the rules give. */
  label?: string;
  value: number;
}

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

interface Tested {
  attribute: Attribute;
  /** The attribute's language key, in the ruleset of the time. */
  label: string;
  /** The attribute's total; in a 2d10 test, its modifier (G1). */
  value: number;
  modifiers: Modifier[];
}

export type RolledTest = Tested &
  (
    | { kind: "d6"; faces: number[]; anySixFails: boolean }
    | { kind: "2d10"; faces: number[]; morale: Morale; difficulty: number | null }
  );

export type TestData = RolledTest | (Tested & { kind: "comparison"; against: number; opponent: Participant | null });

declare module "./model.ts" {
  interface CardTypes {
    test: TestData;
  }
}

/** `label` is the language key of an attribute. */
export function testTitle(label: string, compares: boolean): string {
  return localize(compares ? "AH.Card.comparisonOf" : "AH.Card.testOf", { attribute: { key: label } });
}

/** The outcome is null for a 2d10 test with no difficulty. */
export function testResult(test: TestData): { total: number; outcome: Comparison | null } {
  const modifier = modifierTotal(test.modifiers);
  if (test.kind === "comparison") {
    const total = test.value + modifier;
    return { total, outcome: compare({ attribute: total, against: test.against, opposed: test.opponent !== null }) };
  }
  if (test.kind === "d6") {
    const { total, success } = attributeTest({ ...test, attribute: test.value, modifier });
    return { total, outcome: success ? "success" : "failure" };
  }
  const { total, hit } = hitTest({ ...test, bonus: test.value + modifier, difficulty: test.difficulty ?? 0 });
  return { total, outcome: test.difficulty === null ? null : hit ? "success" : "failure" };
}
