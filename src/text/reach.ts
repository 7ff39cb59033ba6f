// The range and the number of targets that a text means when it gives none. A copy leaves out what is meant anyway.
import { usualRangeOf } from "../fields/usable.ts";
import { isOneOf } from "../rules/index.ts";
import type { Draft } from "./draft.ts";
import { fieldAt } from "./fields/index.ts";
import { valueAt } from "./plain-document.ts";

export function unstatedRange(item: Draft): number | null {
  return usualRangeOf(valueAt(item, "use") ?? "attack", valueAt(item, "kind"));
}

export function fillRange(item: Draft): void {
  if (!fieldAt(item.type, "range") || item.values.has("range")) return;
  const range = unstatedRange(item);
  if (range !== valueAt(item, "range")) item.values.set("range", range);
}

/** The sheet hides it, and play ignores it. */
function isUnused(item: Draft, path: "range" | "targets"): boolean {
  const isAimed = !isOneOf(["movement", "passive"], valueAt(item, "use"));
  return !isAimed || (path === "targets" && valueAt(item, "area.shape") !== "");
}

/** A range or a number of targets that nothing uses, and nobody has set: 1 and blank have both been defaults. */
export function isUnusedDefault(item: Draft, path: string): boolean {
  return (path === "range" || path === "targets") && isUnused(item, path) && (valueAt(item, path) ?? 1) === 1;
}

/** In a copy, an ability or a consumable states any limit on its targets. Those of format 1, which had none, read so too. */
export function copyStatesTargets(item: Draft): boolean {
  return fieldAt(item.type, "use") !== undefined && !isUnused(item, "targets");
}
