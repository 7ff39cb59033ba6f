import type { Participant } from "../../data/card/participant.ts";
import { modifierTotal, testResult, testTitle, type TestData } from "../../data/card/test.ts";
import { mayRead, seesNumbers, seesParticipant } from "../../data/card/visibility.ts";
import { localize } from "../../foundry/i18n.ts";
import { attributeTest, type Comparison } from "../../rules/index.ts";
import { dice, doubleNote, modifierTerms, shown, term, type Sum } from "./sum.ts";
import type { CardView } from "./view.ts";

export interface TestLines {
  title: string;
  outcome: Comparison | null;
  sums: Sum[];
}

function sumsOf(test: TestData, source: Participant, viewer: User): Sum[] {
  const open = seesNumbers(viewer, source);
  const { total } = testResult(test);
  const terms = [...term(test.value, test.label), ...modifierTerms(test.modifiers)];
  const bare = (label: string, value: number): Sum => ({ label, total: value, dice: [], terms: [] });
  if (test.kind === "d6") {
    const { target, sixes } = attributeTest({
      ...test,
      attribute: test.value,
      modifier: modifierTotal(test.modifiers),
    });
    const rolled = {
      ...bare(localize("AH.Card.roll"), total),
      dice: dice(test.faces),
      note: sixes ? localize("AH.Card.sixFails") : "",
    };
    return open ? [rolled, { ...bare(localize("AH.Card.atMost"), target), terms }] : [rolled];
  }
  if (test.kind === "2d10") {
    const { faces, morale, difficulty } = test;
    const rolled = {
      label: localize("AH.Card.roll"),
      total,
      dice: dice(faces, morale),
      terms,
      note: doubleNote(faces, morale),
    };
    return [shown(rolled, open), ...(difficulty === null ? [] : [bare(localize("AH.Card.atLeast"), difficulty)])];
  }
  const { opponent } = test;
  const rivalOpen = !opponent || (seesNumbers(viewer, opponent) && seesParticipant(viewer, opponent));
  const rival = opponent ? (seesParticipant(viewer, opponent) ? opponent.name : "???") : localize("AH.Card.obstacle");
  return [
    ...(open ? [{ ...bare(source.name, total), terms }] : []),
    { ...bare(rival, test.against), ...(!rivalOpen && { total: "?" }) },
  ];
}

/** For `templates/cards/test-result.hbs`, which any card with a test in it can include. */
export function testLines(test: TestData, source: Participant, viewer: User): TestLines {
  const title = testTitle(test.label, test.kind === "comparison");
  return { title, outcome: testResult(test).outcome, sums: sumsOf(test, source, viewer) };
}

export const testView: CardView<"test"> = {
  context: (card, viewer) => (mayRead(card, viewer) ? testLines(card.data, card.source, viewer) : null),
};
