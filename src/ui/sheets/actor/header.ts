import { localize } from "../../../foundry/i18n.ts";
import { statKey } from "../../../foundry/labels.ts";
import { allStatuses, POOLS, statusIcon, statusKey, uses } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import { fieldsOn } from "../fields.ts";
import type { View } from "../layout.ts";
import { faceName, faceOf } from "../limited.ts";

export function headerContext(actor: Actor.Known, { editing }: View): object {
  const { race, class: calling, path } = actor.system.details;
  const pools = POOLS.map((name) => {
    const { value, max } = actor.system[name];
    return { name, label: localize(statKey(name)), value, max, percent: max > 0 ? Math.round((100 * value) / max) : 0 };
  });
  return {
    ...faceOf(actor),
    pools,
    // A stat block is headed by its token's name, and the sheet's own is edited with the rest.
    heading: actor.type === "monster" && !editing && faceName(actor),
    lineage: [race, calling, uses(profile(), "origin") && path].filter(Boolean).join(" · "),
    progress: actor.type === "character" && fieldsOn(actor, ["progress"]),
    statuses: allStatuses()
      .filter((id) => actor.statuses.has(id))
      .map((id) => ({
        label: statusKey(id),
        img: statusIcon(id),
      })),
  };
}
