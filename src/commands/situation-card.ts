import { NOBODY, type Participant } from "../data/card/participant.ts";
import type { SituationData, SituationRow } from "../data/card/situation.ts";
import { testResult, type RolledTest } from "../data/card/test.ts";
import { areAllHidden } from "../data/card/visibility.ts";
import type { Context } from "../engine/context.ts";
import type { Plan } from "../engine/operation.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { postCard } from "./cards.ts";
import { requireGM } from "./guards.ts";
import { rollOfTest, rollTest, type TestRequest } from "./test.ts";

export interface Situation extends SituationData {
  /** The default is the one actor that the players can see, or else the GM. */
  source?: Participant;
}

/** Without what a row or a runner adds to it. */
function bareParticipant({ uuid, actor, name, hidden, monster, secret }: Participant): Participant {
  return { uuid, actor, name, hidden, monster, secret };
}

export function rowFor(participant: Participant, parts: Partial<SituationRow>): SituationRow {
  return {
    ...bareParticipant(participant),
    test: null,
    notes: [],
    changes: {},
    undoBy: null,
    undone: false,
    offer: null,
    ...parts,
  };
}

export function postSituation({ source, ...data }: Situation, context: Context): Plan {
  const { rows } = data;
  const told = areAllHidden(rows) ? rows : rows.filter(({ hidden }) => !hidden);
  const rolls = told.flatMap((row) => (row.test ? rollOfTest(row.test, row) : []));
  const speaker = source ?? (told.length === 1 ? told[0] : undefined) ?? { ...NOBODY, hidden: areAllHidden(rows) };
  return postCard(context, "situation", { source: bareParticipant(speaker), data, rolls });
}

/** A test of the world's kind. In Eri-Gor its difficulty is the GM's to give. */
export async function situationTest(
  actor: Actor.Known,
  request: TestRequest,
  context: Context,
): Promise<{ test: RolledTest; success: boolean }> {
  if (request.difficulty !== undefined) requireGM(context);
  const difficulty = request.difficulty ?? game.settings.get(SYSTEM_ID, "situationDifficulty");
  const test = await rollTest(actor, { ...request, difficulty }, context);
  return { test, success: testResult(test).outcome === "success" };
}

/** One row for each actor, with all that these say of them, in order. */
export function joinRows(rows: readonly SituationRow[]): SituationRow[] {
  const joined = new Map<string, SituationRow>();
  for (const row of rows) {
    const { test, notes, changes, undoBy, offer } = joined.get(row.actor) ?? rowFor(row, {});
    joined.set(row.actor, {
      ...row,
      test: row.test ?? test,
      notes: [...notes, ...row.notes],
      changes: { ...changes, ...row.changes },
      undoBy: row.undoBy ?? undoBy,
      offer: row.offer ?? offer,
    });
  }
  return [...joined.values()];
}
