// What a sheet does with XP and money.
import { centsHeldBy } from "../../commands/rewards/amounts.ts";
import { addEarnings, giveMoney } from "../../commands/rewards/money.ts";
import { localize } from "../../foundry/i18n.ts";
import { parseEntry } from "../../rules/index.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import type { Entry } from "../sheets/layout.ts";
import { faceName } from "../sheets/limited.ts";
import { saveField } from "../sheets/save.ts";
import { receiversFor } from "../situations/give-dialog.ts";

/** `+5` is a change, which must not overwrite another that is on its way. Any other entry is the new value. */
export async function saveEarnings(actor: Actor.Known, entry: Entry): Promise<unknown> {
  const change = parseEntry(entry.value);
  // Commands reach only the world's actors.
  if (!change?.relative || actor.pack) return saveField(actor, entry);
  return run(addEarnings, { actor: actor.uuid, [entry.name.endsWith(".xp") ? "xp" : "money"]: change.amount });
}

export function openGiveMoneyDialog(actor: Actor.Known): void {
  openForm({
    title: `${faceName(actor)}: ${localize("AH.Reward.giveMoney")}`,
    template: "rewards/give-money",
    context: {
      candidates: receiversFor(actor),
      label: localize("AH.Reward.howMuch", { held: { cents: centsHeldBy(actor) } }),
    },
    buttons: [{ action: "give", label: "AH.Button.give", icon: "fa-hand-holding" }],
    submit: async (values) =>
      run(giveMoney, { actor: actor.uuid, to: typed(values, "targets"), money: typed(values, "money") ?? "" }),
  });
}
