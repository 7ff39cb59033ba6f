// What each status does, as data.
import { sum } from "./arithmetic.ts";
import type { AttackKind } from "./names.ts";

/** `acting`: C10. `defending`: C9. `walking` leaves only crawling, and `moving` not even that (E9). */
export type Freedom = "acting" | "defending" | "walking" | "moving";

/** `attack` is one that its bearer makes. */
export type Ending = "turnStart" | "fightEnd" | "attack";

export interface Condition {
  /** A language key. The default is `AH.Status.<id>`. */
  label?: string;
  /** A path under Foundry's data folder. The default is `<id>.svg` among our own. */
  icon?: string;
  /** What an import may call it beside its own name, in lower case and without accents. */
  also?: string[];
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

const OWN_CONDITIONS = {
  fallen: { forbids: ["acting", "defending"], derived: true },
  dead: { forbids: ["acting", "defending"], gmOnly: ["give", "end"] },
  helpless: { forbids: ["defending"] },
  surprised: { forbids: ["defending"], endsAt: ["turnStart", "fightEnd"] },
  poisoned: { also: ["veneno", "poison"], eachTurn: "poison", gmOnly: ["end"] },
  breathless: { eachTurn: "air" },
  prone: { forbids: ["walking"] },
  mounted: {},
  grappled: { forbids: ["moving"] },
  hidden: { endsAt: ["attack"] },
  covered: { cover: { bonus: 2, against: ["ranged"] } },
  fleeing: { endsAt: ["fightEnd"] },
} satisfies Record<string, Condition>;

/** One of the system's own, which a rule may name. */
export type Status = keyof typeof OWN_CONDITIONS;

/** A module may add a row during `init`, so nothing copies this table before then. */
export const CONDITIONS: Record<string, Condition> = OWN_CONDITIONS;

export const allStatuses = (): string[] => Object.keys(CONDITIONS);

/** A status with no row does nothing here: it is another module's, or its module has been switched off. */
export function conditionOf(status: string): Condition | undefined {
  return Object.hasOwn(CONDITIONS, status) ? CONDITIONS[status] : undefined;
}

/** The language key of its name. One with no row goes by its id. */
export function statusKey(status: string): string {
  const row = conditionOf(status);
  return row ? (row.label ?? `AH.Status.${status}`) : status;
}

export function statusIcon(status: string): string {
  return conditionOf(status)?.icon ?? `systems/acao-heroica/assets/icons/status/${status}.svg`;
}

export function isForbidden(freedom: Freedom, statuses: Iterable<string>): boolean {
  return [...statuses].some((status) => conditionOf(status)?.forbids?.includes(freedom));
}

/** Whether a status does that to its bearer each turn. */
export function ticksAs(tick: Condition["eachTurn"], status: string, immune: readonly string[]): boolean {
  return conditionOf(status)?.eachTurn === tick && !immune.includes(status);
}

export function statusesEndingAt(moment: Ending): string[] {
  return allStatuses().filter((status) => conditionOf(status)?.endsAt?.includes(moment));
}

export function coverAgainst(kind: AttackKind, statuses: Iterable<string>): number {
  const covers = [...statuses].flatMap((status) => conditionOf(status)?.cover ?? []);
  return sum(covers.filter(({ against }) => against.includes(kind)).map(({ bonus }) => bonus));
}
