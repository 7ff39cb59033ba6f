// What a click on an attribute or an attack does, wherever it is: sheet, tracker or hotbar.
import type { Usable } from "../commands/action/chosen.ts";
import { react } from "../commands/action/react.ts";
import { use } from "../commands/action/use.ts";
import { test } from "../commands/test.ts";
import { innateAction, isHarmful, itemAction, onlyReacts } from "../data/actions.ts";
import type { Aim } from "../data/areas.ts";
import type { Action, InnateAttack } from "../data/card/action.ts";
import { localize, notify } from "../foundry/i18n.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Attribute } from "../rules/index.ts";
import { hitsAnsweredBy } from "./cards/offers.ts";
import { Aiming } from "./dialogs/aiming.ts";
import { openTestDialog } from "./dialogs/test-dialog.ts";
import { openUseDialog, userOf } from "./dialogs/use-dialog.ts";
import { intendedTargets } from "./dialogs/use-targets.ts";
import { run } from "./run.ts";

export interface Click {
  shiftKey: boolean;
}

/** Shift skips the dialog; a user's setting turns that round. */
export function skipsDialog({ shiftKey }: Click): boolean {
  return shiftKey !== game.settings.get(SYSTEM_ID, "skipDialog");
}

export async function clickTest(actor: Actor.Known, attribute: Attribute, click: Click, skill?: string): Promise<void> {
  if (skipsDialog(click)) await run(test, { actor: actor.uuid, attribute, skill });
  else openTestDialog(actor, attribute, skill);
}

/** Null where the user must still choose: harm on nobody would waste its cost, so the dialog opens even with Shift. */
function choiceAtOnce(actor: Actor.Known, action: Action): { targets: string[] } | { aim: Aim | undefined } | null {
  const aiming = Aiming.of(userOf(actor), action);
  if (aiming) return aiming.isReady ? { aim: aiming.aim } : null;
  const targets = intendedTargets(action);
  const isTooMany = !action.reach?.area && targets.length > (action.reach?.targets ?? Infinity);
  return isTooMany || (targets.length === 0 && isHarmful(action)) ? null : { targets };
}

/** A8: with one hit to answer there is nothing to choose. With none, `use` says what the ability is for. */
async function answerOpenHit(item: string, { name }: Action): Promise<void> {
  const [hit, ...others] = hitsAnsweredBy(item);
  if (others.length > 0) notify("info", localize("AH.Bar.whichHit", { name }));
  else await (hit ? run(react, { ...hit, item }) : run(use, { item }));
}

export async function clickAction(
  actor: Actor.Known,
  action: Action | null,
  usable: Usable,
  click: Click,
): Promise<void> {
  if (action && usable.item && onlyReacts(action)) return answerOpenHit(usable.item, action);
  const choice = action && skipsDialog(click) ? choiceAtOnce(actor, action) : null;
  if (action && !choice) openUseDialog(actor, action, usable);
  else await run(use, { ...usable, ...choice });
}

export async function clickItem(actor: Actor.Known, item: Item.Known, click: Click): Promise<void> {
  return clickAction(actor, itemAction(actor, item), { item: item.uuid }, click);
}

export async function clickInnate(actor: Actor.Known, attack: InnateAttack, click: Click): Promise<void> {
  return clickAction(actor, innateAction(actor, attack), { actor: actor.uuid, attack }, click);
}
