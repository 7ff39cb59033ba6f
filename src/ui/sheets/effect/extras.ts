// The editor's groups that open on demand.
import { addition, changesOf, changesUpdate } from "../../../compat.ts";
import type { Description } from "../../../fields/description.ts";
import { EFFECT_FIELDS } from "../../../fields/effect.ts";
import { localize } from "../../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { AFFINITIES, isOneOf, LIMITS, type Affinity } from "../../../rules/index.ts";
import { fieldView, group, type FieldGroup, type FieldView } from "../fields.ts";
import type { Saver } from "../layout.ts";
import { readNumber, write } from "../save.ts";
import { affinityOf, affinityValues } from "./changes.ts";

type Effect = ActiveEffect.Implementation;

function affinityField(effect: Effect, affinity: Affinity): FieldView {
  const held = { _source: { [affinity]: affinityValues(effect, affinity) } };
  return { ...fieldView(held, affinity, EFFECT_FIELDS[affinity]()), save: "affinity" };
}

function eachTurnFields(effect: Effect): (FieldView | false)[] {
  const { damage, element, raw, healing, radius } = EFFECT_FIELDS.each;
  const view = (key: string, field: Description): FieldView =>
    fieldView(effect, `flags.${SYSTEM_ID}.each.${key}`, field);
  return [
    view("damage", damage),
    view("element", element()),
    view("healing", healing),
    { ...view("radius", radius), placeholder: localize("AH.Sheet.Effect.noAura"), adds: false, save: "radius" },
    { ...view("raw", raw), save: "checked", wide: true },
  ];
}

export function extraGroups(effect: Effect): FieldGroup[] {
  return [
    ...group("AH.Sheet.Fold.statuses", [fieldView(effect, "statuses", EFFECT_FIELDS.statuses())]),
    ...group("AH.Sheet.Fold.each", eachTurnFields(effect)),
    ...group(
      "AH.Sheet.Fold.affinities",
      AFFINITIES.map((affinity) => affinityField(effect, affinity)),
    ),
  ];
}

export const EXTRA_SAVERS: Record<string, Saver<Effect>> = {
  async affinity(effect, { name, value, checked }) {
    if (!isOneOf(AFFINITIES, name)) return undefined;
    const others = changesOf(effect).filter((change) => affinityOf(change) !== name || change.value !== value);
    return effect.update(changesUpdate([...others, ...(checked ? [addition(`system.${name}`, value)] : [])]));
  },
  radius: async (effect, entry) =>
    write(effect, entry.name, entry.value.trim() ? readNumber(entry, { min: 0, max: LIMITS.amount }) : null),
};
