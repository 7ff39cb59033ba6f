import { give, moveAbility } from "../../commands/situations/give.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { findActor } from "../../foundry/lookup.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { markedTargets, targetCandidates, type Candidate } from "../targets.ts";

export function receiversFor(giver: Actor | null): Candidate[] {
  return targetCandidates(markedTargets().slice(0, 1), true).filter(({ actor }) => actor !== giver?.uuid);
}

/** What is not a thing passes only between one user's actors, as it does by a drag. */
function askWhoseSheet(
  title: string,
  label: string,
  from: Actor | null,
  send: (to: Actor) => Promise<{ ok: boolean }>,
): void {
  openForm({
    title,
    template: "situations/give",
    context: { candidates: receiversFor(from).filter(({ actor }) => findActor(actor)?.isOwner) },
    buttons: [{ action: "give", label, icon: "fa-hand-holding" }],
    async submit(values) {
      const receiver = findActor(typed(values, "targets") ?? "");
      if (!receiver) notify("warn", localize("AH.Situation.Refusal.noReceiver"));
      return receiver ? send(receiver) : { ok: false };
    },
  });
}

export function openCopyDialog(effect: ActiveEffect.Implementation, from: Actor): void {
  askWhoseSheet(localize("AH.Gift.copy", { name: effect.name }), "AH.Gift.copyButton", from, async (to) => {
    const copy = await ActiveEffect.implementation.create(effect.toObject(), { parent: to });
    return { ok: copy !== undefined };
  });
}

export function openGiveDialog(item: Item.Known): void {
  const title = localize("AH.Gift.give", { name: item.name });
  if (item.type === "ability") {
    return askWhoseSheet(title, "AH.Button.give", item.actor, async (to) =>
      run(moveAbility, { item: item.uuid, to: to.uuid }),
    );
  }
  const { quantity } = item.system;
  openForm({
    title,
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
