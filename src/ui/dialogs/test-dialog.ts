import { compare, test } from "../../commands/test.ts";
import { localize } from "../../foundry/i18n.ts";
import { attributeKey } from "../../foundry/labels.ts";
import { isOneOf, MORALES, uses, type Attribute, type Morale } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";
import { targetCandidates } from "../targets.ts";
import { openForm, typed, type DialogButton } from "./form-dialog.ts";
import { showOdds, testOdds, wholeNumberIn } from "./odds.ts";

export const ROLL_BUTTON: DialogButton = { action: "roll", label: "AH.Button.roll", icon: "fa-dice" };

export function moraleChoices({ system }: Actor.Known): { value: Morale; checked: boolean }[] {
  return MORALES.map((value) => ({ value, checked: value === system.morale }));
}

export function chosenMorale(values: FormData): Morale | undefined {
  const morale = typed(values, "morale");
  return isOneOf(MORALES, morale) ? morale : undefined;
}

export function openTestDialog(actor: Actor.Known, attribute: Attribute, skill?: string): void {
  const hasDifficulty = uses(profile(), "difficulty");
  const canCompare = game.user.isGM && skill === undefined;
  openForm({
    title: `${faceName(actor)}: ${skill ?? localize("AH.Card.testOf", { attribute: { key: attributeKey(attribute) } })}`,
    template: "dialogs/test",
    context: {
      hasDifficulty,
      morales: hasDifficulty && moraleChoices(actor),
      canCompare,
      opponents: canCompare && targetCandidates().filter((candidate) => candidate.actor !== actor.uuid),
    },
    buttons: [
      ROLL_BUTTON,
      ...(canCompare ? [{ action: "compare", label: "AH.Button.compare", icon: "fa-scale-balanced" }] : []),
    ],
    preview(values, form) {
      const modifier = wholeNumberIn(values, "modifier", 0);
      const bonus = actor.system.skills.find(({ name }) => name === skill)?.bonus ?? 0;
      const roll = { difficulty: wholeNumberIn(values, "difficulty", null), morale: chosenMorale(values) ?? "normal" };
      showOdds(form, modifier === null ? [] : testOdds(actor, attribute, { ...roll, modifier: modifier + bonus }));
    },
    async submit(values, action) {
      const tested = {
        actor: actor.uuid,
        attribute,
        modifier: typed(values, "modifier"),
        narration: typed(values, "narration"),
      };
      const rival = { against: typed(values, "against"), opponent: typed(values, "opponent") };
      // Enter, with something to compare against filled in, means a comparison.
      if (action === "compare" || rival.against || rival.opponent) return run(compare, { ...tested, ...rival });
      return run(test, { ...tested, skill, difficulty: typed(values, "difficulty"), morale: chosenMorale(values) });
    },
  });
}
