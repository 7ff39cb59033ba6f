// M1: who stands together in a combat's order, and what they are called.
import type { Encounter } from "../rules/encounter/index.ts";
import type { Member } from "./combatant.ts";

/** A group's members, or one combatant alone. */
export type Group = [Member, ...Member[]];

export function gatherBy(members: Iterable<Member>, keyOf: (member: Member) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const member of members) {
    const group = groups.get(keyOf(member));
    if (group) group.push(member);
    else groups.set(keyOf(member), [member]);
  }
  return [...groups.values()];
}

const NAME_ORDER = new Intl.Collator("pt-BR", { numeric: true });

/** The same on every client, whatever its language. */
export const byName = (a: Member, b: Member): number => NAME_ORDER.compare(a.name, b.name);

/** Each group comes where its first member does. */
export function inGroups(state: Encounter, members: Iterable<Member>): Group[] {
  return gatherBy(members, ({ id }) => state.fighters[id]?.group ?? id);
}

type Named = Pick<Member, "name">;

/** "Orc 3" and "Orc (3)" are both an Orc. Only the combatant's name is read, since the actor's may be a secret. */
const kindOf = ({ name }: Named): string => name.replace(/\s+[(#]?\d+\)?$/, "");

/** Such as "Orc ×11, Chief". */
export function groupName(members: readonly Named[]): string {
  const kinds = [...Map.groupBy(members, kindOf)].sort(([, a], [, b]) => b.length - a.length);
  return kinds.map(([kind, alike]) => (alike.length > 1 ? `${kind} ×${alike.length}` : alike[0]?.name)).join(", ");
}
