// What a sheet says in words while it is played from. A line shows only if there is something on it.
import { formatNumber, localize, signed } from "../../../foundry/i18n.ts";
import { fieldsOn } from "../fields.ts";

interface Line {
  name: string;
  text: string;
}

export function summaryLines(actor: Actor.Known): Line[] {
  const { traits, mountSpeed, details, stats } = actor.system;
  // As they count now, with what effects have added.
  const affinities = fieldsOn(actor, ["affinities"]).map(({ name, label, options = [] }) => {
    const held: unknown[] = [foundry.utils.getProperty(actor, name)].flat();
    const names = options.filter(({ value }) => held.includes(value)).map((option) => option.label);
    return { name: label, text: names.join(", ") };
  });
  const damage = stats.damageBonus.total;
  const rewards = (["xp", "money"] as const).map((name) => ({
    name: localize(`AH.Sheet.Detail.${name}`),
    text: details[name] > 0 ? formatNumber(details[name]) : "",
  }));
  return [
    ...affinities,
    { name: localize("AH.Stat.damageBonus"), text: damage === 0 ? "" : signed(damage) },
    { name: localize("AH.Ability.mountSpeed"), text: mountSpeed === null ? "" : `${formatNumber(mountSpeed)} m` },
    // A character has these in its header, and on its profile.
    ...(actor.type === "monster" ? [...traits, ...rewards] : []),
  ].filter(({ text }) => text !== "");
}
