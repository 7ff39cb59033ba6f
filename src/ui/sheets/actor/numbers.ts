import { CHARACTER } from "../../../fields/actors.ts";
import { formatNumber, localize, signed } from "../../../foundry/i18n.ts";
import { statKey } from "../../../foundry/labels.ts";
import {
  attributeModifier,
  attributePoints,
  BONUS_STATS,
  DEFENSES,
  isOneOf,
  testDiceCount,
  usedStats,
  uses,
  type Attribute,
  type Stat,
} from "../../../rules/index.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { profile } from "../../../settings.ts";
import { fieldsOn, fieldView, type FieldView } from "../fields.ts";
import { control, type RowControl } from "../rows.ts";
import type { Shortcut } from "../shortcuts.ts";
import { originsOf, type Origins } from "./origins.ts";

interface NumberView {
  name: string;
  label: string;
  total: string;
  /** Effects move it. */
  boosted: boolean;
  origin: string[];
  explanation: string;
  field: FieldView;
  /** On an overridden stat. */
  reset?: RowControl;
}

function explained(origin: string[]): Pick<NumberView, "origin" | "explanation"> {
  return { origin, explanation: origin.join("; ") };
}

function attributeView(actor: Actor.Known, name: Attribute, origins: Origins): NumberView {
  const { total, bonus } = actor.system.attributes[name];
  const field = fieldView(actor, `system.attributes.${name}.value`, CHARACTER.attributes[name].value);
  return {
    name,
    label: field.label,
    total: String(total),
    boosted: bonus !== 0,
    field,
    ...explained(origins.ofAttribute(name)),
  };
}

function totalOf(actor: Actor.Known, name: Stat): string {
  const { total } = actor.system.stats[name];
  if (name === "movement") return `${formatNumber(total)} m`;
  return isOneOf(BONUS_STATS, name) ? signed(total) : String(total);
}

function statView(actor: Actor.Known, name: Stat, origins: Origins): NumberView {
  const { automatic, override, bonus } = actor.system.stats[name];
  const label = localize(statKey(name));
  const field = {
    ...fieldView(actor, `system.stats.${name}.override`, CHARACTER.stats[name].override),
    placeholder: formatNumber(automatic),
    label: name === "hp" || name === "sp" ? localize("AH.Sheet.maximum", { pool: label }) : label,
  };
  const reset = override === null ? undefined : control("resetStat", "fa-rotate-left", "AH.Sheet.reset", field.label);
  const shown = { total: totalOf(actor, name), boosted: bonus !== 0, reset };
  return { name, label: field.label, field, ...shown, ...explained(origins.ofStat(name)) };
}

function pointsOf({ system }: Actor.Known): { text: string; balance: string | false; over: boolean } {
  const rules = {
    starting: game.settings.get(SYSTEM_ID, "startingPoints"),
    perLevel: game.settings.get(SYSTEM_ID, "pointsPerLevel"),
  };
  const { spent, earned } = attributePoints(profile(), rules, system.attributes, system.details.level);
  const over = spent > earned;
  const count = Math.abs(earned - spent);
  const balance = count > 0 && localize(`AH.Character.Points.${over ? "over" : "left"}`, { count });
  return { text: localize("AH.Character.Points.spent", { spent, earned }), balance, over };
}

export function attributesContext(actor: Actor.Known): object {
  const origins = originsOf(actor);
  const attributes = profile().attributes.map((attribute) => {
    const { value, total } = actor.system.attributes[attribute];
    const roll =
      profile().tests === "d6"
        ? `${testDiceCount({ attribute: value })}d6 ≤ ${total}`
        : `2d10 ${signed(attributeModifier({ value: total }))}`;
    const shortcut: Shortcut = { actor: actor.uuid, attribute };
    return { ...attributeView(actor, attribute, origins), roll, shortcut: JSON.stringify(shortcut) };
  });
  return { attributes, points: actor.type === "character" && pointsOf(actor) };
}

/** What a player is asked for when attacked, and at the start of a fight. */
export function glanceContext(actor: Actor.Known): object {
  const origins = originsOf(actor);
  const view = (name: Stat): NumberView => statView(actor, name, origins);
  if (uses(profile(), "defenses")) {
    const stats: Stat[] = ["armor", "initiative", "movement"];
    if (actor.system.stats.extraActions.total > 0) stats.push("extraActions");
    return { shields: DEFENSES.map(view), stats: stats.map(view) };
  }
  const { resistance, dexterity } = actor.system.attributes;
  const armor = actor.system.stats.armor.total;
  const answers = [
    {
      label: "AH.Sheet.dodge",
      roll: `1d6 ${signed(dexterity.total)}`,
      explanation: localize("AH.Sheet.Origin.dodge", { dexterity: dexterity.total }),
    },
    {
      label: "AH.Stat.defense",
      roll: `1d6 ${signed(resistance.total + armor)}`,
      explanation: localize("AH.Sheet.Origin.defense", { resistance: resistance.total, armor }),
    },
  ];
  return { answers, stats: [view("armor")] };
}

export function numbersContext(actor: Actor.Known): object {
  const origins = originsOf(actor);
  return {
    ranks: fieldsOn(actor, ["ranks"]),
    numbers: [
      ...profile()
        .attributes.map((name) => attributeView(actor, name, origins))
        .filter(({ boosted }) => boosted),
      ...usedStats(profile(), actor.type).map((name) => statView(actor, name, origins)),
    ],
  };
}

export function statBlockContext(actor: Actor.Known): object {
  const origins = originsOf(actor);
  return {
    blocks: [
      {
        title: "AH.Sheet.attributes",
        numbers: profile().attributes.map((name) => attributeView(actor, name, origins)),
      },
      {
        title: "AH.Sheet.Tab.numbers",
        numbers: usedStats(profile(), actor.type).map((name) => statView(actor, name, origins)),
        automatic: true,
      },
    ],
  };
}
