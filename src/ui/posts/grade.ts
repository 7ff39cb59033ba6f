// C7: the GM's X for a narration. `templates/cards/narration-text.hbs` draws its buttons.
import { setCardX } from "../../commands/action/exchange.ts";
import { setX } from "../../commands/encounter/corrections.ts";
import { cardOf } from "../../data/card/model.ts";
import { combatKindOf, xOf } from "../../data/slot.ts";
import { findActor, findMessage } from "../../foundry/lookup.ts";
import { combatUses } from "../../rules/index.ts";
import { redrawCard } from "../cards/redraw.ts";
import type { CardButton } from "../cards/view.ts";
import { run } from "../run.ts";
import { xChoices, type XChoice } from "../x-choices.ts";

/** X goes to the actor's attack or defence on that card or, with neither, holds for their next turn. */
function gradeOf(message: string, uuid: string): { x: number; set: (x: string) => Promise<unknown> } | null {
  const card = cardOf(findMessage(message), "action");
  const attack = card?.data.stage === "rolled" ? card.data.rolled?.attack : null;
  if (card && attack?.combat === "d6") {
    if (card.source.actor === uuid) return { x: attack.skill, set: async (x) => run(setCardX, { message, x }) };
    const target = card.data.targets.find(({ actor, answer }) => actor === uuid && answer?.defense);
    if (target) return { x: target.guard.skill, set: async (x) => run(setCardX, { message, target: target.uuid, x }) };
  }
  const actor = findActor(uuid);
  if (!actor || !combatUses(combatKindOf(actor), "x")) return null;
  return { x: xOf(actor), set: async (x) => run(setX, { actor: uuid, x }) };
}

export interface GradeButtons {
  message: string;
  actor: string;
  x: XChoice[];
}

export function gradeButtons(message: string, actor: string, viewer: User): GradeButtons | null {
  const found = viewer.isGM ? gradeOf(message, actor) : null;
  return found && { message, actor, x: xChoices(found.x) };
}

export const grade: CardButton = async (own, { dataset }) => {
  await gradeOf(dataset["graded"] ?? "", dataset["actor"] ?? "")?.set(dataset["value"] ?? "");
  // The X is stored elsewhere, so no write redraws this card.
  await redrawCard(findMessage(own));
};
