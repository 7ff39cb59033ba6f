import { rangeOf } from "../../commands/action/reach.ts";
import { sceneModifiers, use } from "../../commands/action/use.ts";
import type { Usable } from "../../commands/action/chosen.ts";
import { actionTitle, isHarmful } from "../../data/actions.ts";
import type { Action } from "../../data/card/action.ts";
import { participantOf, tokenOf, type Participant } from "../../data/card/participant.ts";
import { modifierTotal } from "../../data/card/test.ts";
import { metersBetween } from "../../data/positions.ts";
import { combatKindOf, slotOf } from "../../data/slot.ts";
import { confirm } from "../../foundry/confirm.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { selectedTokens } from "../../foundry/lookup.ts";
import { combatUses } from "../../rules/index.ts";
import { showsMorale } from "../morale.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";
import { isInView } from "../targets.ts";
import { Aiming } from "./aiming.ts";
import { allTyped, openForm, typed } from "./form-dialog.ts";
import { attackOdds, showOdds, wholeNumberIn } from "./odds.ts";
import { chosenMorale, moraleChoices, ROLL_BUTTON } from "./test-dialog.ts";
import { showDistances, targetRows, targetsLegend } from "./use-targets.ts";

const DECLARE_BUTTON = { action: "declare", label: "AH.Button.declare", icon: "fa-hourglass-half" };
const USE_BUTTON = { action: "roll", label: "AH.Button.use", icon: "fa-hand-sparkles" };

/** Who the command will take to be acting. */
export function userOf(actor: Actor.Known): Participant {
  return participantOf(actor, tokenOf(actor, selectedTokens()));
}

/** Harm on nobody would waste its cost. */
async function goesAheadAlone(action: Action): Promise<boolean> {
  return confirm("AH.Reach.noTarget", localize("AH.Reach.noTargetQuestion", { name: actionTitle(action) }));
}

export function openUseDialog(actor: Actor.Known, action: Action, usable: Usable): void {
  const harms = isHarmful(action);
  const user = userOf(actor);
  const aiming = Aiming.of(user, action);
  const isOnMap = ({ uuid }: Participant): boolean => isInView(uuid) && metersBetween(user.uuid, uuid) !== null;
  const candidates = targetRows(user, action).filter((each) => !aiming || isOnMap(each));
  const tickedIn = (values: FormData): Participant[] =>
    candidates.filter(({ uuid }) => allTyped(values, "targets").includes(uuid));
  const scene = sceneModifiers(actor, action);
  openForm({
    title: `${faceName(actor)}: ${actionTitle(action)}`,
    template: "dialogs/use",
    ...(aiming && { width: 660 }),
    context: {
      attacks: action.attack !== null,
      morales: action.attack && combatUses(combatKindOf(actor), "morale") && showsMorale(actor) && moraleChoices(actor),
      scene: scene.map(({ name, value }) => ({ name, value: signed(value) })),
      candidates,
      heading: targetsLegend(action),
      single: action.reach?.targets === 1 && !action.reach.area,
      aiming: aiming?.context(candidates),
    },
    buttons: [
      action.attack ? ROLL_BUTTON : USE_BUTTON,
      ...(harms && slotOf(actor) && combatUses(combatKindOf(actor), "declaredAttacks") ? [DECLARE_BUTTON] : []),
    ],
    listen(form, refresh) {
      aiming?.listen(form, refresh);
      form.querySelector("[name=targets]:checked")?.scrollIntoView({ block: "nearest" });
      // Someone who is too far may walk up with the dialog open.
      const hook = Hooks.on("updateToken", refresh);
      return () => Hooks.off("updateToken", hook);
    },
    preview(_values, form) {
      aiming?.show(form, candidates);
      showDistances(form, user.uuid, rangeOf(action));
      // Aiming may have changed the ticks.
      const values = new FormData(form);
      const modifier = wholeNumberIn(values, "modifier", 0);
      const ticked = modifierTotal(scene.filter(({ name }) => allTyped(values, "scene").includes(name)));
      const targets = tickedIn(values);
      const morale = chosenMorale(values) ?? null;
      showOdds(form, modifier === null ? [] : attackOdds(actor, action, targets, modifier + ticked, morale));
    },
    async submit(values, button) {
      const ticked = tickedIn(values);
      const isWasted = ticked.length === 0 && (aiming ? !aiming.lacksAim : harms);
      if (isWasted && !(await goesAheadAlone(action))) return { ok: false };
      return run(use, {
        ...usable,
        ...(aiming?.choice(ticked) ?? { targets: ticked.map(({ uuid }) => uuid) }),
        modifier: typed(values, "modifier"),
        morale: chosenMorale(values),
        without: scene.map(({ name }) => name).filter((name) => !allTyped(values, "scene").includes(name)),
        declare: button === "declare",
        narration: typed(values, "narration"),
      });
    },
  });
}
