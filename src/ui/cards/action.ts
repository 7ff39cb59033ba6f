import { applyDamage, symbolicDamage } from "../../commands/action/apply.ts";
import { rollDeclared } from "../../commands/action/declared.ts";
import { defend, setCardX } from "../../commands/action/exchange.ts";
import { cancel, retarget } from "../../commands/action/interrupt.ts";
import { undo } from "../../commands/undo.ts";
import { actionTitle } from "../../data/actions.ts";
import type { Action } from "../../data/card/action.ts";
import { mayRead, ownsParticipant, seesNumbers } from "../../data/card/visibility.ts";
import { localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { isOneOf, SCALES } from "../../rules/index.ts";
import { pickNewTarget } from "../dialogs/gm-dialogs.ts";
import { run } from "../run.ts";
import { xChoices } from "../x-choices.ts";
import { actionSums } from "./action-sums.ts";
import { blockedLines, retry } from "./blocked.ts";
import { actionDescription } from "./description.ts";
import { targetRow } from "./target-row.ts";
import type { CardButton, CardView } from "./view.ts";

function tagsOf({ attack, sp }: Action, d6: boolean, open: boolean): string[] {
  return [
    ...(attack ? [localize(`AH.Stat.${attack.kind}`)] : []),
    ...(attack && !d6 ? [localize("AH.Card.against", { defense: { key: `AH.Stat.${attack.against}` } })] : []),
    ...(sp > 0 && open ? [`${sp} ${localize(statKey("sp"))}`] : []),
  ];
}

const rowOf = (button: HTMLElement): string | undefined =>
  button.closest<HTMLElement>("[data-target]")?.dataset["target"];

function onRow(act: (row: { message: string; target: string }, value?: string) => Promise<unknown>): CardButton {
  return async (message, button) => act({ message, target: rowOf(button) ?? "" }, button.dataset["value"]);
}

export const actionView: CardView<"action"> = {
  context(card, viewer) {
    const { data, source } = card;
    const rows = data.targets.flatMap((target) => targetRow(card, target, viewer) ?? []);
    if (!mayRead(card, viewer)) return rows.length > 0 ? { title: localize("AH.Card.private"), rows } : null;
    const { action, stage } = data;
    const attack = data.rolled?.attack;
    const open = seesNumbers(viewer, source);
    const inPlay = stage === "declared" || stage === "rolled";
    const missedAll = rows.length > 0 && rows.every(({ outcome }) => outcome === "miss");
    const hasCost = action.cost !== null || action.sp > 0 || action.consumes !== "";
    const waits = stage === "declared" || rows.some((row) => row.state === "waiting" || row.outcome === "unanswered");
    return {
      title: actionTitle(action),
      img: action.img,
      tags: tagsOf(action, attack?.combat === "d6", open),
      stage: stage === "rolled" ? null : stage,
      sums: actionSums(source, data, open, !missedAll),
      x: viewer.isGM && inPlay && attack?.combat === "d6" ? xChoices(attack.skill) : null,
      rows,
      blocked: blockedLines(card, viewer),
      canRoll: stage === "declared" && ownsParticipant(viewer, source),
      canAdd: viewer.isGM && inPlay && data.targets.length === 0,
      canCancel: viewer.isGM && inPlay && waits,
      canUndoAll: viewer.isGM && stage !== "undone" && (hasCost || data.targets.length > 1),
    };
  },
  description: actionDescription,
  buttons: {
    apply: onRow(async (row, scale) => run(applyDamage, isOneOf(SCALES, scale) ? { ...row, scale } : row)),
    ruleHit: onRow(async (row) => run(applyDamage, { ...row, force: true })),
    undo: onRow(async (row) => run(undo, row)),
    symbolic: onRow(async (row) => run(symbolicDamage, row)),
    defend: onRow(async (row, value) => run(defend, { ...row, choice: value === "dodge" ? "dodge" : "defend" })),
    x: async (message, button) => run(setCardX, { message, target: rowOf(button), x: button.dataset["value"] ?? 0 }),
    retry,
    roll: async (message) => run(rollDeclared, { message }),
    cancel: async (message) => run(cancel, { message }),
    undoAll: async (message) => run(undo, { message }),
    async retarget(message, button) {
      pickNewTarget(async (to) => run(retarget, { message, from: rowOf(button), to }));
    },
  },
};
