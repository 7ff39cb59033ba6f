// What a click on an attribute or an attack does, wherever it is: sheet, tracker or hotbar.
import { use } from "../commands/action/use.ts";
import type { Usable } from "../commands/action/chosen.ts";
import { test } from "../commands/test.ts";
import { innateAction, itemAction } from "../data/actions.ts";
import type { Action, InnateAttack } from "../data/card/action.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Attribute } from "../rules/index.ts";
import { openTestDialog } from "./dialogs/test-dialog.ts";
import { openUseDialog } from "./dialogs/use-dialog.ts";
import { run } from "./run.ts";
import { markedTargets, targetCandidates } from "./targets.ts";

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

async function clickAction(actor: Actor.Known, action: Action | null, usable: Usable, click: Click): Promise<void> {
  const targets = action?.consumes ? [] : markedTargets();
  // An attack on nobody would waste its cost, so the list of targets opens even with Shift.
  const needsTarget =
    action?.attack && targets.length === 0 && targetCandidates().some((each) => each.actor !== actor.uuid);
  if (!action || (skipsDialog(click) && !needsTarget)) await run(use, { ...usable, targets });
  else openUseDialog(actor, action, usable);
}

export async function clickItem(actor: Actor.Known, item: Item.Known, click: Click): Promise<void> {
  return clickAction(actor, itemAction(actor, item), { item: item.uuid }, click);
}

export async function clickInnate(actor: Actor.Known, attack: InnateAttack, click: Click): Promise<void> {
  return clickAction(actor, innateAction(actor, attack), { actor: actor.uuid, attack }, click);
}
