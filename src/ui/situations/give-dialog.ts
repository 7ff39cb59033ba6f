import { give } from "../../commands/situations/give.ts";
import { localize } from "../../foundry/i18n.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { markedTargets, targetCandidates, type Candidate } from "../targets.ts";

export function receiversFor(giver: Actor | null): Candidate[] {
  return targetCandidates(markedTargets().slice(0, 1), true).filter(({ actor }) => actor !== giver?.uuid);
}

export function openGiveDialog(item: Item.Known): void {
  const { quantity = 1 } = item.system;
  openForm({
    title: localize("AH.Gift.give", { name: item.name }),
    template: "situations/give",
    context: { candidates: receiversFor(item.actor), quantity: quantity > 1 && quantity },
    buttons: [{ action: "give", label: "AH.Button.give", icon: "fa-hand-holding" }],
    async submit(values) {
      // A field left blank must not hand over the whole stack.
      const part = quantity > 1 ? (typed(values, "quantity") ?? "") : 1;
      return run(give, { item: item.uuid, to: typed(values, "targets"), quantity: part });
    },
  });
}
