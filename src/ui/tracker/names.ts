import { seesParticipant } from "../../data/card/visibility.ts";
import { encounterOf } from "../../data/combat.ts";
import { type Member, membersOf, participantOfCombatant } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { localize } from "../../foundry/i18n.ts";
import { openTurns } from "../../rules/encounter/index.ts";

export function isSeen(combatant: Member | null | undefined): combatant is Member {
  return combatant != null && seesParticipant(game.user, participantOfCombatant(combatant));
}

/** Whose turn this combatant is playing, which may be a group's. Of a hidden one, the players know only that it is the GM's. */
export function seenName(combatant: Member | null | undefined): string {
  const combat = combatant?.parent;
  const ids = combat && openTurns(encounterOf(combat)).find((turn) => turn.includes(combatant.id));
  const seen = (ids ? ids.map((id) => membersOf(combat).get(id)) : [combatant]).filter(isSeen);
  return seen.length > 0 ? groupName(seen) : localize("AH.Encounter.theGM");
}

/** Those with no initiative are stored in the order of their ids, which reads as random. The others keep their places, ahead of them. */
export function unrolledByName(a: Combatant | undefined, b: Combatant | undefined): number {
  const [first = "", second = ""] = [a, b].map((each) => (each?.initiative === null ? each.name : ""));
  return first.localeCompare(second, game.i18n.lang, { numeric: true });
}
