import { applyDamage, symbolicDamage, waitingRows } from "../../commands/action/apply.ts";
import type { RowName } from "../../commands/action/card.ts";
import { rollDeclared } from "../../commands/action/declared.ts";
import { defend, setCardX } from "../../commands/action/exchange.ts";
import { cancel, retarget } from "../../commands/action/interrupt.ts";
import { react, undoReaction } from "../../commands/action/react.ts";
import { undo } from "../../commands/undo.ts";
import { actionTitle } from "../../data/actions.ts";
import { dataFor, type Action } from "../../data/card/action.ts";
import { mayRead, ownsParticipant, seesNumbers } from "../../data/card/visibility.ts";
import { localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { byName, ELEMENTS, isOneOf, SCALES } from "../../rules/index.ts";
import { pickNewTarget } from "../dialogs/gm-dialogs.ts";
import { nameWithStatuses } from "../effect-names.ts";
import { run } from "../run.ts";
import { xChoices } from "../x-choices.ts";
import { actionSums } from "./action-sums.ts";
import { blockedLines, retry } from "./blocked.ts";
import { offersOn } from "./offers.ts";
import { actionDescription } from "./description.ts";
import { targetRow } from "./target-row.ts";
import type { CardButton, CardView } from "./view.ts";

function tagsOf({ attack, damage, sp }: Action, d6: boolean, open: boolean): string[] {
  const element = ELEMENTS[damage?.element ?? ""];
  return [
    ...(attack ? [localize(`AH.Stat.${attack.kind}`)] : []),
    ...(attack && !d6 ? [localize("AH.Card.against", { defense: { key: `AH.Stat.${attack.against}` } })] : []),
    ...(element ? [localize(element.label)] : []),
    ...(sp > 0 && open ? [`${sp} ${localize(statKey("sp"))}`] : []),
  ];
}

function rowOf(button: HTMLElement): { target: string | undefined; attacker: string | undefined } {
  const { target, attacker } = button.closest<HTMLElement>("[data-target]")?.dataset ?? {};
  return { target, attacker: attacker || undefined };
}

type RowCommand = (row: RowName & { message: string }, value?: string) => Promise<unknown>;

/** What a row's buttons do, on the card and on the turn bar. */
export const ROW_COMMANDS: Record<string, RowCommand> = {
  apply: async (row, scale) => run(applyDamage, isOneOf(SCALES, scale) ? { ...row, scale } : row),
  ruleHit: async (row) => run(applyDamage, { ...row, force: true }),
  react: async (row, item = "") => run(react, { ...row, item }),
  undoReaction: async (row) => run(undoReaction, row),
  undo: async (row) => run(undo, row),
  symbolic: async (row) => run(symbolicDamage, row),
  defend: async (row, value) => run(defend, { ...row, choice: value === "dodge" ? "dodge" : "defend" }),
};

function onRow(name: string): CardButton {
  return async (message, button) => {
    const { target = "", attacker } = rowOf(button);
    return ROW_COMMANDS[name]?.({ message, target, attacker }, button.dataset["value"]);
  };
}

export const actionView: CardView<"action"> = {
  context(card, viewer, message) {
    const { data, source } = card;
    const offers = offersOn(message, viewer);
    const rows = data.targets.flatMap((target, at) => targetRow(card, target, viewer, offers[at] ?? []) ?? []);
    const canApplyAll = waitingRows(data, viewer).length > 1;
    if (!mayRead(card, viewer))
      return rows.length > 0 ? { title: localize("AH.Card.private"), rows, canApplyAll } : null;
    const { action, stage } = data;
    const attack = dataFor(data, data.targets[0] ?? {}).rolled?.attack;
    const open = seesNumbers(viewer, source);
    const inPlay = stage === "declared" || stage === "rolled";
    const missedAll = rows.length > 0 && !action.damage?.halfOnMiss && rows.every(({ outcome }) => outcome === "miss");
    const hasCost =
      action.cost !== null || action.sp > 0 || Boolean(action.consumes || action.uses || action.ammunition);
    const waits = stage === "declared" || rows.some((row) => row.state === "waiting" || row.outcome === "unanswered");
    return {
      title: actionTitle(action),
      img: action.img,
      tags: tagsOf(action, attack?.combat === "d6", open),
      stage: stage === "lapsed" && data.fightEnded ? "fightEnded" : stage !== "rolled" && stage,
      sums: actionSums(source, data, open, !missedAll),
      x: viewer.isGM && inPlay && attack?.combat === "d6" ? xChoices(attack.skill) : null,
      rows,
      gains:
        stage === "rolled"
          ? action.effects.filter(({ on }) => on === "user").map((each) => nameWithStatuses(each.data))
          : [],
      canApplyAll,
      blocked: blockedLines(card, viewer),
      canRoll: stage === "declared" && ownsParticipant(viewer, source),
      canAdd: viewer.isGM && inPlay && data.targets.length === 0,
      canCancel: viewer.isGM && inPlay && waits,
      canUndoAll:
        viewer.isGM &&
        stage !== "undone" &&
        (hasCost || data.targets.length > 1 || data.targets.some(({ reaction }) => reaction)),
    };
  },
  description: actionDescription,
  buttons: {
    ...byName(Object.keys(ROW_COMMANDS), onRow),
    applyAll: async (message) => run(applyDamage, { message }),
    x: async (message, button) => run(setCardX, { message, ...rowOf(button), x: button.dataset["value"] ?? 0 }),
    retry,
    roll: async (message) => run(rollDeclared, { message }),
    cancel: async (message) => run(cancel, { message }),
    undoAll: async (message) => run(undo, { message }),
    async retarget(message, button) {
      const { target: from, attacker } = rowOf(button);
      pickNewTarget(async (to) => run(retarget, { message, from, attacker, to }));
    },
  },
};
