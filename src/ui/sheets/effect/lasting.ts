// The editor's fields for who gets an effect, and for how long.
import { coreTurnsOf, noCoreTurns } from "../../../compat.ts";
import { turnsOf, type EffectFlags } from "../../../data/effects.ts";
import { showsOnToken } from "../../../documents/effect.ts";
import { EFFECT_FIELDS } from "../../../fields/effect.ts";
import { localize } from "../../../foundry/i18n.ts";
import { isOurItem } from "../../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { isOneOf, LIMITS, PERIODS } from "../../../rules/index.ts";
import { fieldView, group, optionViews, type FieldGroup, type FieldView } from "../fields.ts";
import type { Saver } from "../layout.ts";
import { readNumber } from "../save.ts";
import { DELIVERIES, deliveriesOf, deliveryData, deliveryOf } from "./delivery.ts";

type Effect = ActiveEffect.Implementation;

const DURATIONS = ["removed", "turns", ...PERIODS] as const;

function select(name: string, label: string, options: FieldView["options"]): FieldView {
  return { name, label: localize(label), type: "select", options, save: name, wide: name === "delivery" };
}

function deliveryField(effect: Effect): FieldView | false {
  const [item, delivery]: [unknown, ReturnType<typeof deliveryOf>] = [effect.parent, deliveryOf(effect)];
  if (!delivery || !isOurItem(item)) return false;
  const deliveries = [...new Set([...deliveriesOf(item), delivery])];
  const options = optionViews(deliveries, (name) => `AH.Sheet.Effect.${name}`, delivery);
  return options.length > 1 && select("delivery", "AH.Sheet.Effect.delivery", options);
}

function durationFields(effect: Effect): (FieldView | false)[] {
  const turns = turnsOf(effect);
  const chosen = effect.getFlag(SYSTEM_ID, "until") || (turns ? "turns" : "removed");
  const options = optionViews(DURATIONS, (name) => `AH.Sheet.Effect.Lasts.${name}`, chosen);
  return [
    select("duration", "AH.Sheet.Effect.Lasts.label", options),
    turns !== null && { ...fieldView(effect, `flags.${SYSTEM_ID}.turns`, EFFECT_FIELDS.turns), value: String(turns) },
  ];
}

export function lastingGroups(effect: Effect): FieldGroup[] {
  const delivery = deliveryOf(effect);
  const { atHalf, onToken } = effect.flags[SYSTEM_ID] ?? {};
  const staysWithBearer = delivery === "bearer" || delivery === null;
  const half = fieldView(effect, `flags.${SYSTEM_ID}.atHalf`, EFFECT_FIELDS.atHalf);
  const icon = { name: `flags.${SYSTEM_ID}.onToken`, label: localize("AH.Sheet.Effect.onToken"), value: onToken };
  return group("AH.Sheet.Tab.details", [
    deliveryField(effect),
    ...(delivery === "bearer" ? [] : durationFields(effect)),
    (staysWithBearer || atHalf === true) && { ...half, save: "checked", wide: true },
    // What an item gives, or what ends by itself, is always on the token.
    staysWithBearer &&
      (onToken === true || !showsOnToken(effect)) && { ...icon, type: "check", save: "checked", wide: true },
  ]);
}

async function setLimits(effect: Effect, limits: Pick<EffectFlags, "turns" | "until">): Promise<unknown> {
  return effect.update({ flags: { [SYSTEM_ID]: limits }, ...(coreTurnsOf(effect) !== null && noCoreTurns()) });
}

export const LASTING_SAVERS: Record<string, Saver<Effect>> = {
  delivery: async (effect, { value }) => isOneOf(DELIVERIES, value) && effect.update(deliveryData(value)),
  duration: async (effect, { value }) =>
    setLimits(effect, {
      turns: value === "turns" ? (turnsOf(effect) ?? 1) : null,
      until: isOneOf(PERIODS, value) ? value : null,
    }),
  async turns(effect, entry) {
    const limits = { min: 1, max: LIMITS.modifier, integer: true };
    return setLimits(effect, { turns: entry.value.trim() ? readNumber(entry, limits, turnsOf(effect) ?? 0) : null });
  },
};
