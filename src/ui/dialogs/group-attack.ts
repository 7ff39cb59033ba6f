// M2: a group's attack starts with the foes that its members reach, and the GM can change who attacks whom.
import {
  attackersOf,
  groupAttack,
  reaches,
  spreadAttackers,
  type Attacker,
} from "../../commands/action/group-attack.ts";
import { trialContext } from "../../commands/options.ts";
import { actionTitle } from "../../data/actions.ts";
import { groupName } from "../../data/groups.ts";
import { isFoeOf } from "../../data/sides.ts";
import { groupOf, type Slot } from "../../data/slot.ts";
import { whyNot } from "../../engine/refusal.ts";
import { localize } from "../../foundry/i18n.ts";
import { skipsDialog, type Click } from "../rolls.ts";
import { run } from "../run.ts";
import { markedTargets } from "../targets.ts";
import { allTyped, openForm, typed } from "./form-dialog.ts";
import { ROLL_BUTTON } from "./test-dialog.ts";
import { targetRows, type TargetRow } from "./use-targets.ts";

type Attackers = [Attacker, ...Attacker[]];

/** Ticked: those who are marked and in reach or, with none, every foe in reach who is standing and in sight. */
function candidatesFor(slot: Slot, attackers: Attackers): TargetRow[] {
  const [{ by, action }] = attackers;
  const members = groupOf(slot).map(({ combatant }) => combatant.actor?.uuid);
  const rows = targetRows(by, action).filter(({ actor }) => !members.includes(actor));
  const reached = rows.filter(({ uuid, fallen }) => !fallen && attackers.some((each) => reaches(each, uuid)));
  const marked = reached.filter(({ uuid }) => markedTargets().includes(uuid));
  const ticked = marked.length > 0 ? marked : reached.filter(({ uuid, hidden }) => !hidden && isFoeOf(by.uuid, uuid));
  return rows.map((row) => ({ ...row, checked: ticked.includes(row) }));
}

function pairRow(attacker: Attacker, candidates: readonly TargetRow[]): object {
  const choices = candidates.map(({ uuid, name }) => ({
    uuid,
    name: reaches(attacker, uuid) ? name : localize("AH.GroupAttack.far", { name }),
  }));
  return { name: attacker.by.name, choices };
}

/** A member whose target was picked by hand keeps it, and the others spread over those ticked. */
function showPairs(form: HTMLFormElement, attackers: Attackers, ticked: string[]): void {
  const selects = [...form.querySelectorAll("select")];
  const isFree = (_: unknown, at: number): boolean => !selects[at]?.hasAttribute("data-picked");
  const spread = spreadAttackers(attackers.filter(isFree), ticked);
  for (const [at, select] of selects.filter(isFree).entries()) select.value = spread[at] ?? "";
  const chosen = selects.map(({ value }) => value).filter(Boolean);
  for (const box of form.querySelectorAll<HTMLInputElement>("[name=targets]")) {
    const count = chosen.filter((uuid) => uuid === box.value).length;
    const isTooFar = count === 0 && !attackers.some((each) => reaches(each, box.value));
    const note = box.parentElement?.querySelector(".ah-distance");
    note?.replaceChildren(isTooFar ? localize("AH.Reach.tooFar") : count > 0 ? `×${count}` : "");
    note?.classList.toggle("ah-too-far", isTooFar);
  }
  const total = attackers.length;
  form
    .querySelector("[role=status]")
    ?.replaceChildren(localize("AH.GroupAttack.count", { count: chosen.length, total }));
}

function openGroupAttack(slot: Slot, item: string | undefined, attackers: Attackers, candidates: TargetRow[]): void {
  const name = groupName(groupOf(slot).map(({ combatant }) => combatant));
  openForm({
    title: `${name}: ${actionTitle(attackers[0].action)}`,
    template: "dialogs/group-attack",
    context: { candidates, pairs: attackers.map((attacker) => pairRow(attacker, candidates)) },
    buttons: [ROLL_BUTTON],
    listen(form, refresh) {
      for (const select of form.querySelectorAll("select")) {
        select.addEventListener("input", () => select.toggleAttribute("data-picked", true));
      }
      // Members may still walk up with the dialog open.
      const hook = Hooks.on("updateToken", refresh);
      return () => Hooks.off("updateToken", hook);
    },
    preview: (values, form) => showPairs(form, attackers, allTyped(values, "targets")),
    async submit(values) {
      const chosen = allTyped(values, "pairs");
      const pairs = attackers.map(({ combatant }, at) => ({ attacker: combatant, target: chosen[at] || null }));
      return run(groupAttack, { combatant: slot.combatant.uuid, item, pairs, modifier: typed(values, "modifier") });
    },
  });
}

/** `item` is any member's. With none, each makes its basic attack. */
export async function clickGroupAttack(slot: Slot, item: string | undefined, click: Click): Promise<void> {
  let able: Attacker[] = [];
  const isRefused = (force: boolean): boolean =>
    whyNot(() => (able = attackersOf(slot, item, { ...trialContext(), force }))) !== "";
  // A GM is asked whether to go ahead once the targets are chosen, as for any attack.
  if (isRefused(false) && game.user.isGM) isRefused(true);
  const [first, ...rest] = able;
  const candidates = first ? candidatesFor(slot, [first, ...rest]) : [];
  const targets = candidates.filter(({ checked }) => checked).map(({ uuid }) => uuid);
  if (first && !(skipsDialog(click) && targets.length > 0)) openGroupAttack(slot, item, [first, ...rest], candidates);
  else await run(groupAttack, { combatant: slot.combatant.uuid, item, targets });
}
