import { sceneModifiers, use } from "../../commands/action/use.ts";
import type { Usable } from "../../commands/action/chosen.ts";
import { actionTitle, isHarmful } from "../../data/actions.ts";
import type { Action } from "../../data/card/action.ts";
import { modifierTotal } from "../../data/card/test.ts";
import { combatKindOf, slotOf } from "../../data/slot.ts";
import { signed } from "../../foundry/i18n.ts";
import { combatUses } from "../../rules/index.ts";
import { run } from "../run.ts";
import { markedTargets, targetCandidates } from "../targets.ts";
import { allTyped, openForm, typed } from "./form-dialog.ts";
import { attackOdds, showOdds, wholeNumberIn } from "./odds.ts";
import { chosenMorale, moraleChoices, ROLL_BUTTON } from "./test-dialog.ts";

const DECLARE_BUTTON = { action: "declare", label: "AH.Button.declare", icon: "fa-hourglass-half" };
const USE_BUTTON = { action: "roll", label: "AH.Button.use", icon: "fa-hand-sparkles" };

export function openUseDialog(actor: Actor.Known, action: Action, usable: Usable): void {
  const harms = isHarmful(action);
  const marked = markedTargets();
  // A potion is for its drinker, not for the enemy that they still have marked.
  const chosen = !harms && (action.consumes || marked.length === 0) ? [actor.uuid] : marked;
  const candidates = targetCandidates(chosen).filter((each) => each.checked || !harms || each.actor !== actor.uuid);
  const scene = sceneModifiers(actor, action);
  openForm({
    title: `${actor.name}: ${actionTitle(action)}`,
    template: "dialogs/use",
    context: {
      attacks: action.attack !== null,
      morales: action.attack && combatUses(combatKindOf(actor), "morale") && moraleChoices(actor),
      scene: scene.map(({ name, value }) => ({ name, value: signed(value) })),
      candidates,
    },
    buttons: [
      action.attack ? ROLL_BUTTON : USE_BUTTON,
      ...(harms && slotOf(actor) && combatUses(combatKindOf(actor), "declaredAttacks") ? [DECLARE_BUTTON] : []),
    ],
    preview(values, form) {
      const modifier = wholeNumberIn(values, "modifier", 0);
      const ticked = modifierTotal(scene.filter(({ name }) => allTyped(values, "scene").includes(name)));
      const picked = new Set(allTyped(values, "targets"));
      const targets = candidates.filter(({ uuid }) => picked.has(uuid));
      const morale = chosenMorale(values) ?? null;
      showOdds(form, modifier === null ? [] : attackOdds(actor, action, targets, modifier + ticked, morale));
    },
    submit: async (values, button) =>
      run(use, {
        ...usable,
        targets: allTyped(values, "targets"),
        modifier: typed(values, "modifier"),
        morale: chosenMorale(values),
        without: scene.map(({ name }) => name).filter((name) => !allTyped(values, "scene").includes(name)),
        declare: button === "declare",
      }),
  });
}
