// What a stat block says in words: each line shows only if there is something on it.
import { formatNumber, localize } from "../../../foundry/i18n.ts";

interface Line {
  name: string;
  text: string;
}

export function summaryLines({ type, system }: Actor.Known): Line[] {
  const rewards = (["xp", "money"] as const).map((name) => ({
    name: localize(`AH.Sheet.Detail.${name}`),
    text: system.details[name] > 0 ? formatNumber(system.details[name]) : "",
  }));
  return (type === "monster" ? [...system.traits, ...rewards] : []).filter(({ text }) => text !== "");
}
