// What each status does, as data.
import { sum } from "./arithmetic.ts";
import type { AttackKind, Status } from "./names.ts";

/** `acting`: C10. `defending`: C9. `walking` leaves only crawling, and `moving` not even that (E9). */
export type Freedom = "acting" | "defending" | "walking" | "moving";

/** `attack` is one that its bearer makes. */
export type Ending = "turnStart" | "fightEnd" | "attack";

export interface Condition {
  /** A path under Foundry's data folder. */
  icon: string;
  forbids?: Freedom[];
  /** What it does as its bearer's turn starts: S6 or S1. */
  eachTurn?: "poison" | "air";
  endsAt?: Ending[];
  /** A9: what it adds to Defesa against attacks of these kinds. */
  cover?: { bonus: number; against: AttackKind[] };
  /** What a player may not do to it by hand. */
  gmOnly?: ("give" | "end")[];
  /** It is read from the actor's numbers, and so cannot be switched by hand. */
  derived?: boolean;
}

const icon = (status: Status): string => `systems/acao-heroica/assets/icons/status/${status}.svg`;

export const CONDITIONS: Record<Status, Condition> = {
  fallen: { icon: icon("fallen"), forbids: ["acting", "defending"], derived: true },
  dead: { icon: icon("dead"), forbids: ["acting", "defending"], gmOnly: ["give", "end"] },
  helpless: { icon: icon("helpless"), forbids: ["defending"] },
  surprised: { icon: icon("surprised"), forbids: ["defending"], endsAt: ["turnStart", "fightEnd"] },
  poisoned: { icon: icon("poisoned"), eachTurn: "poison", gmOnly: ["end"] },
  breathless: { icon: icon("breathless"), eachTurn: "air" },
  prone: { icon: icon("prone"), forbids: ["walking"] },
  mounted: { icon: icon("mounted") },
  grappled: { icon: icon("grappled"), forbids: ["moving"] },
  hidden: { icon: icon("hidden"), endsAt: ["attack"] },
  covered: { icon: icon("covered"), cover: { bonus: 2, against: ["ranged"] } },
  fleeing: { icon: icon("fleeing"), endsAt: ["fightEnd"] },
};

/** Modules have statuses of their own, which do nothing here. */
export function conditionOf(status: string): Condition | undefined {
  const table: Record<string, Condition> = CONDITIONS;
  return Object.hasOwn(table, status) ? table[status] : undefined;
}

export function isForbidden(freedom: Freedom, statuses: Iterable<string>): boolean {
  return [...statuses].some((status) => conditionOf(status)?.forbids?.includes(freedom));
}

/** Whether a status does that to its bearer each turn. */
export function ticksAs(tick: Condition["eachTurn"], status: string, immune: readonly string[]): boolean {
  return conditionOf(status)?.eachTurn === tick && !immune.includes(status);
}

export function statusesEndingAt(moment: Ending): string[] {
  return Object.keys(CONDITIONS).filter((status) => conditionOf(status)?.endsAt?.includes(moment));
}

export function coverAgainst(kind: AttackKind, statuses: Iterable<string>): number {
  const covers = [...statuses].flatMap((status) => conditionOf(status)?.cover ?? []);
  return sum(covers.filter(({ against }) => against.includes(kind)).map(({ bonus }) => bonus));
}
