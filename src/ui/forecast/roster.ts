import { actorOf, membersOf } from "../../data/combatant.ts";
import { isDown } from "../../data/statuses.ts";
import { findActor, selectedTokens } from "../../foundry/lookup.ts";

export type Side = "party" | "foes";

export interface RosterLine {
  uuid: string;
  name: string;
  img: string;
  side: Side;
  count: number;
}

export function lineOf(actor: Actor.Known): RosterLine {
  const friendly = (actor.token ?? actor.prototypeToken).disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  const side = friendly || actor.hasPlayerOwner ? "party" : "foes";
  return { uuid: actor.uuid, name: actor.token?.name ?? actor.name, img: actor.img ?? "", side, count: 1 };
}

/** Copies that are alike in every way share a line, so that the GM can add or take one away. */
function linesOf(actors: readonly (Actor.Known | null)[]): RosterLine[] {
  const standing = [...new Set(actors)].filter((actor) => actor !== null).filter((actor) => !isDown(actor));
  const alike = Map.groupBy(standing, (actor) => JSON.stringify([lineOf(actor).side, actor.toObject()]));
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    return others.length === 0 ? lineOf(first) : { ...lineOf(first), name: first.name, count: others.length + 1 };
  });
}

/** With its actor's present name; or no line, for one that has left the world. */
export function refreshed(line: RosterLine): RosterLine[] {
  if (line.uuid.startsWith("Compendium.")) return [line];
  const actor = findActor(line.uuid);
  if (!actor) return [];
  return [{ ...line, name: line.count > 1 ? actor.name : lineOf(actor).name }];
}

/** A new roster, with what the GM had made of the one before: `opened` became `changed`. Whoever was taken out comes back. */
export function withChanges(
  lines: readonly RosterLine[],
  opened: readonly RosterLine[],
  changed: readonly RosterLine[],
): RosterLine[] {
  const find = (among: readonly RosterLine[], { uuid }: RosterLine): RosterLine | undefined =>
    among.find((line) => line.uuid === uuid);
  const kept = lines.map((line) => {
    const [before, after] = [find(opened, line), find(changed, line)];
    const count = Math.max(1, line.count + (before && after ? after.count - before.count : 0));
    return { ...line, side: after?.side ?? line.side, count };
  });
  const added = changed.filter((line) => !find(opened, line) && !find(lines, line));
  return [...kept, ...added];
}

export function rosterOfCombat(combat: Combat): RosterLine[] {
  return linesOf(
    membersOf(combat)
      .filter(({ isDefeated }) => !isDefeated)
      .map(actorOf),
  );
}

/** The selected tokens and, if no hero is among them, the players' characters. With no selection, the combat's sides. */
export function chosenRoster(): RosterLine[] {
  const chosen = linesOf(selectedTokens().map(findActor));
  if (chosen.length === 0 && game.combat?.combatants.size) return rosterOfCombat(game.combat);
  if (chosen.some(({ side }) => side === "party")) return chosen;
  const heroes = game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  return [...linesOf(heroes.map(({ uuid }) => findActor(uuid))), ...chosen];
}
