import { answerRequest } from "../../commands/request/commands.ts";
import { cardOf, type Card } from "../../data/card/model.ts";
import type { RequestData, RequestRow } from "../../data/card/request.ts";
import { testResult, testTitle } from "../../data/card/test.ts";
import { mayRead, ownsParticipant, seesParticipant, seesResult } from "../../data/card/visibility.ts";
import { signed } from "../../foundry/i18n.ts";
import { findActor, findMessage } from "../../foundry/lookup.ts";
import type { Attribute } from "../../rules/index.ts";
import { openDamageDialog } from "../dialogs/gm-dialogs.ts";
import { run } from "../run.ts";
import { testLines } from "./test.ts";
import type { CardView } from "./view.ts";

/** Those with which the actor could roll it. */
export function skillsFor(actor: Actor.Known | null, attribute: Attribute): { name: string }[] {
  return actor?.system.skills.filter((skill) => skill.name && skill.attribute === attribute) ?? [];
}

function rowView(row: RequestRow, card: Card<RequestData>, viewer: User): object {
  const { attribute } = card.data;
  const { name, result } = row;
  const actor = !result && ownsParticipant(viewer, row) ? findActor(row.actor) : null;
  return {
    name,
    actor: row.actor,
    waiting: !result,
    test: result && seesResult(viewer, card, row) && testLines(result.test, row, viewer),
    canRoll: actor !== null,
    skills: skillsFor(actor, attribute),
  };
}

const waitingRows = ({ rows }: RequestData): RequestRow[] =>
  rows.filter(({ result, actor }) => !result && findActor(actor));

const failedRows = ({ rows }: RequestData): RequestRow[] =>
  rows.filter(({ result, actor }) => result && testResult(result.test).outcome === "failure" && findActor(actor));

export const requestView: CardView<"request"> = {
  context(card, viewer) {
    const { data } = card;
    const rows = data.rows.filter((row) =>
      mayRead(card, viewer) ? seesParticipant(viewer, row) : ownsParticipant(viewer, row),
    );
    if (rows.length === 0) return null;
    return {
      title: testTitle(data.label, data.compares),
      modifier: data.modifier !== 0 && signed(data.modifier),
      difficulty: data.difficulty !== null && String(data.difficulty),
      rows: rows.map((row) => rowView(row, card, viewer)),
      canRollRest: viewer.isGM && waitingRows(data).length > 1,
      canDamage: viewer.isGM && failedRows(data).length > 0,
    };
  },
  buttons: {
    answer: async (message, { dataset }) =>
      run(answerRequest, { message, actor: dataset["actor"] ?? "", skill: dataset["skill"] }),
    async damageFailed(message) {
      const card = cardOf(findMessage(message), "request");
      if (card) openDamageDialog(failedRows(card.data).map(({ uuid }) => uuid));
    },
    async rollRest(message) {
      // Read afresh each time, since a player may roll meanwhile.
      for (;;) {
        const card = cardOf(findMessage(message), "request");
        const [row] = card ? waitingRows(card.data) : [];
        if (!row || !(await run(answerRequest, { message, actor: row.actor })).ok) return;
      }
    },
  },
};
