import { localize } from "../foundry/i18n.ts";
import { allStatuses, statusKey } from "../rules/index.ts";

/** An effect, or the data of one. */
export interface Named {
  name: string;
  /** A set on an effect, and a list in its data. */
  statuses?: unknown;
}

/** The statuses that an effect gives, but for one that it is named after. */
export function statusesGiven({ name, statuses }: Named): string[] {
  const given: unknown[] = statuses instanceof Set ? [...statuses] : [statuses].flat();
  const ours = allStatuses().filter((status) => given.includes(status));
  return ours.map((status) => localize(statusKey(status))).filter((label) => label !== name);
}

/** Such as "Lasso (Grappled)". */
export function nameWithStatuses(effect: Named): string {
  const given = statusesGiven(effect);
  return given.length > 0 ? `${effect.name} (${given.join(", ")})` : effect.name;
}
