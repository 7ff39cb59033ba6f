// What the tracker says of the whole encounter: above the rows, and on the footer's buttons.
import { membersOf, turnStatsOf } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { localize, signed } from "../../foundry/i18n.ts";
import { ATTACK_KINDS, combatUses } from "../../rules/index.ts";
import { groupsToOffer } from "./grouping.ts";
import { isSeen, seenName } from "./names.ts";
import { awaitedText, endTurnByPost } from "./posts.ts";
import * as machine from "../../rules/encounter/index.ts";

const NAMES_LISTED = 3;

/** The active turn first, then those that play returns to. */
function stackOf(combat: Combat, state: machine.Encounter): object[] {
  const { fighters } = state;
  const stack = machine.openTurns(state).map(([id = ""]) => id);
  const lines = stack.map((id, depth) => {
    const role = !fighters[id]?.turn.heroic
      ? "turn"
      : fighters[stack[depth - 1] ?? ""]?.turn.heroic
        ? "interrupt"
        : "name";
    return { name: seenName(membersOf(combat).get(id)), role: `AH.Heroic.${role}` };
  });
  return lines.reverse();
}

export function summaryOf(combat: Combat.Stored, state: machine.Encounter): object {
  const heroic = machine.inHeroicTurn(state);
  return {
    surprise: state.phase === "surprise",
    stalled: game.user.isGM && machine.isRunning(state) && state.stack.length === 0,
    steppedBack: state.round < state.latestRound,
    awaited: awaitedText(combat),
    stack: heroic && stackOf(combat, state),
    offers:
      game.user.isGM && groupsToOffer(combat, state).map((each) => ({ first: each[0].id, name: groupName(each) })),
    editsScene: game.user.isGM && combatUses(state.kind, "sceneModifiers"),
    modifiers: (combatUses(state.kind, "sceneModifiers") ? state.modifiers : []).map(({ name, value, kinds }) => ({
      name,
      value: signed(value),
      kinds: kinds.length < ATTACK_KINDS.length && kinds.map((kind) => localize(`AH.Stat.${kind}`)).join(", "),
    })),
  };
}

function looksLast(combat: Combat, state: machine.Encounter): boolean {
  return (
    machine.openTurns(state).length === 1 && !machine.stillToAct(state).some((id) => isSeen(membersOf(combat).get(id)))
  );
}

/** E16: the round's last End Turn names those who passed and could still cut in. */
function endTurnHint(combat: Combat, state: machine.Encounter): string {
  const paused = machine.openTurns(state).at(-2)?.[0];
  if (paused) return localize("AH.Encounter.returnsTo", { name: seenName(membersOf(combat).get(paused)) });
  if (!looksLast(combat, state)) return "";
  const holding = membersOf(combat).filter(
    (each) => !machine.heroicRefusal(state, each.id, turnStatsOf(each)) && isSeen(each),
  );
  const names = holding.slice(0, NAMES_LISTED).map(({ name }) => name);
  if (holding.length > NAMES_LISTED) names.push(`+${holding.length - NAMES_LISTED}`);
  return names.length > 0 ? localize("AH.Encounter.stillHold", { names: names.join(", ") }) : "";
}

interface Footer {
  running: boolean;
  canAmbush: boolean;
  /** `label` is a language key. */
  endTurn: { label: string; hint: string } | false;
}

export function footerOf(combat: Combat.Stored, state: machine.Encounter): Footer {
  const active = machine.activeIds(state).flatMap((id) => membersOf(combat).get(id) ?? []);
  return {
    running: machine.isRunning(state),
    canAmbush: combatUses(state.kind, "ambush"),
    endTurn:
      endTurnByPost(combat) ??
      (active.length > 0 &&
        active.every(({ isOwner }) => isOwner) && {
          // To a player, that the round goes on would give a hidden combatant away.
          label: game.user.isGM && looksLast(combat, state) ? "AH.Encounter.endRound" : "AH.Encounter.endTurn",
          hint: endTurnHint(combat, state),
        }),
  };
}
