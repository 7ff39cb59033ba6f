// The Ação Heroica as any button shows it: the turn bar's, a tracker row's, or the token HUD's.
import { refusalKey } from "../../commands/draft/guards.ts";
import { heroicAction } from "../../commands/encounter/turns.ts";
import { turnStatsOf } from "../../data/combatant.ts";
import type { Slot } from "../../data/slot.ts";
import type { Result } from "../../engine/refusal.ts";
import { confirm } from "../../foundry/confirm.ts";
import { localize } from "../../foundry/i18n.ts";
import { heroicRefusal, inHeroicTurn } from "../../rules/encounter/index.ts";
import { run } from "../run.ts";

export interface Offer {
  /** Its `data-press`. */
  press: string;
  interrupt: boolean;
  label: string;
  /** Why it is unavailable; blank when it is not. */
  reason: string;
}

export function offerTo({ combatant, state }: Slot): Offer {
  const refusal = heroicRefusal(state, combatant.id, turnStatsOf(combatant));
  const interrupt = inHeroicTurn(state) && refusal !== "ownTurn";
  return {
    press: `heroicAction ${combatant.uuid}`,
    interrupt,
    label: localize(interrupt ? "AH.Heroic.interrupt" : "AH.Heroic.name"),
    reason: refusal ? localize(refusalKey(refusal), { name: combatant.name }) : "",
  };
}

/** E20: one who was beaten to it is asked whether to interrupt. */
export async function declare(slot: Slot): Promise<void> {
  const ask = async (input: Parameters<typeof heroicAction>[0]): Promise<Result> => {
    const result = await heroicAction(input);
    if (result.ok || result.code !== "interruptOnly") return result;
    const wanted = await confirm("AH.Heroic.interrupt", `${result.reason} ${localize("AH.Heroic.interruptQuestion")}`);
    return wanted ? heroicAction({ ...input, interrupt: true }) : { ok: true };
  };
  await run(ask, { combatant: slot.combatant.uuid, interrupt: offerTo(slot).interrupt });
}
