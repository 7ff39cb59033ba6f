// A key for the Ação Heroica, which works whatever is open.
import { encounterOf, runningCombats } from "../../data/combat.ts";
import { membersOf } from "../../data/combatant.ts";
import type { Slot } from "../../data/slot.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { selectedTokens } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { combatUses } from "../../rules/index.ts";
import { isBusy, named, pressAll } from "../press.ts";
import { declare, offerTo } from "./offer.ts";

/** The user's own character comes first. */
function ownSlots(): Slot[] {
  const slots = runningCombats().flatMap((combat) => {
    const state = encounterOf(combat);
    const own = combatUses(state.kind, "heroicActions") ? membersOf(combat).filter(({ isOwner }) => isOwner) : [];
    return own.map((combatant) => ({ combat, combatant, state }));
  });
  const isCharacter = ({ combatant }: Slot): number => Number(combatant.actor === game.user.character);
  return slots.sort((a, b) => isCharacter(b) - isCharacter(a));
}

/** For the selected token; else, for a player, the first of theirs who can. */
function onKey(): boolean {
  if (runningCombats().length === 0) return false;
  const slots = ownSlots();
  // A second stroke must not move on to the player's next character.
  if (slots.some((each) => isBusy(named(offerTo(each).press)))) return true;
  const selected = slots.find(({ combatant }) => selectedTokens().includes(combatant.token?.uuid ?? ""));
  const slot = selected ?? (game.user.isGM ? undefined : (slots.find((each) => !offerTo(each).reason) ?? slots[0]));
  if (slot) void pressAll(named(offerTo(slot).press), async () => declare(slot));
  else notify("warn", localize("AH.Heroic.nobody"));
  return true;
}

export function registerKey(): void {
  game.keybindings.register(SYSTEM_ID, "heroicAction", {
    name: "AH.Heroic.name",
    hint: "AH.Heroic.keyHint",
    editable: [{ key: "KeyH" }],
    onDown: onKey,
  });
}
