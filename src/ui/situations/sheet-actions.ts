import { setX } from "../../commands/encounter/corrections.ts";
import { carry } from "../../commands/situations/bag.ts";
import { breathe, setDead } from "../../commands/situations/conditions.ts";
import { setLearning } from "../../commands/situations/learning.ts";
import { confirm } from "../../foundry/confirm.ts";
import { localize } from "../../foundry/i18n.ts";
import { isOneOf, SUCCESSES_TO_LEARN, type CarryPlace } from "../../rules/index.ts";
import { openGiveMoneyDialog } from "../rewards/money.ts";
import { run } from "../run.ts";
import { onItem } from "../sheets/actor/actions.ts";
import type { SheetAction } from "../sheets/layout.ts";
import { openConditionsDialog } from "./conditions-dialog.ts";
import { openGiveDialog } from "./give-dialog.ts";
import { openRestDialog } from "./rest-dialog.ts";
import { clickCarryTest, clickFlee, clickLearn } from "./rolls.ts";
import { DEFENSELESS } from "./sheet-parts.ts";

type Action = SheetAction<Actor.Known>;

const moveTo = (place?: CarryPlace): Action => onItem(async ({ uuid }) => run(carry, { item: uuid, place }));

/** Switching it off ends a lesson, so one that has made progress is asked about. */
async function toggleLearning({ uuid, name, system: { learning } }: Item.Known): Promise<void> {
  if (learning?.stage === "practicing") {
    const progress = { name, successes: learning.successes, needed: SUCCESSES_TO_LEARN };
    if (!(await confirm("AH.Lesson.title", localize("AH.Lesson.endQuestion", progress)))) return;
  }
  await run(setLearning, { item: uuid, stage: learning?.stage === "known" ? "unlearned" : "known" });
}

export const SITUATION_ACTIONS: Record<string, Action> = {
  conditions: async (actor) => openConditionsDialog(actor),
  breathe: async ({ uuid }) => run(breathe, { actor: uuid }),
  rest: async (actor) => openRestDialog(actor),
  flee: async (actor, _target, event) => clickFlee(actor, event),
  setDead: async ({ uuid }, { dataset }) => run(setDead, { actor: uuid, dead: dataset["dead"] === "true" }),
  toggleStatus: async (actor, { dataset: { status } }) =>
    isOneOf(DEFENSELESS, status) && actor.toggleStatusEffect(status),
  setX: async ({ uuid }, { dataset }) => run(setX, { actor: uuid, x: dataset["x"] ?? 0 }),
  carryTest: async (actor, _target, event) => clickCarryTest(actor, event),
  takeInHand: moveTo("hand"),
  stow: moveTo("bag"),
  dropItem: moveTo("dropped"),
  pickUp: moveTo(),
  giveItem: onItem(async (item) => openGiveDialog(item)),
  giveMoney: async (actor) => openGiveMoneyDialog(actor),
  toggleLearning: onItem(toggleLearning),
  approveLesson: onItem(async ({ uuid }) => run(setLearning, { item: uuid, stage: "approved" })),
  learn: onItem(async (item, _actor, _target, event) => item.type === "ability" && clickLearn(item, event)),
};
