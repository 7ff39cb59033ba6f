// The effects of an actor or an item.
import { turnsOf } from "../../../data/effects.ts";
import { statusEffectId } from "../../../data/statuses.ts";
import { localize } from "../../../foundry/i18n.ts";
import { iconPath, SYSTEM_ID } from "../../../foundry/system.ts";
import { statusesGiven } from "../../effect-names.ts";
import { effectDuration, effectGifts } from "../../summary/effect.ts";
import { present } from "../../summary/words.ts";
import type { SheetAction, SheetPart, View } from "../layout.ts";
import { ariaFlag, confirmDeletion, control, type Row, type RowList } from "../rows.ts";
import { canBeDelivered, deliveriesOf, deliveryData, deliveryOf } from "./delivery.ts";

type Bearer = Actor.Known | Item.Known;
type Effect = ActiveEffect.Implementation;

export function effectsOf(bearer: Bearer): Effect[] {
  const all = bearer instanceof Actor ? [...bearer.allApplicableEffects()] : bearer.effects.contents;
  return all.filter(({ id }) => id !== statusEffectId("fallen"));
}

function effectTags(effect: Effect, bearer: Bearer): string[] {
  const turns = effect.parent instanceof Actor ? turnsOf(effect) : null;
  const delivery = deliveryOf(effect);
  const source = effect.parent?.name ?? "";
  const why = effect.getFlag(SYSTEM_ID, "atHalf") ? "dormant" : "suppressed";
  return present([
    ...effectGifts(effect),
    ...statusesGiven(effect),
    effect.parent !== bearer && source !== effect.name && localize("AH.Sheet.Effect.from", { name: source }),
    bearer instanceof Item && localize(`AH.Sheet.Effect.${delivery}`),
    turns === null ? effectDuration(effect) : localize("AH.Sheet.Effect.turnsLeft", { turns }),
    !canBeDelivered(effect) && localize("AH.Sheet.Effect.undelivered"),
    bearer instanceof Actor && effect.isSuppressed && localize(`AH.Sheet.Effect.${why}`),
  ]);
}

function effectRow(effect: Effect, bearer: Bearer, { editable }: View): Row {
  const { name, disabled } = effect;
  const own = effect.parent === bearer;
  const controls = [
    { ...control("toggleEffect", "fa-power-off", "AH.Sheet.Effect.active", name), pressed: ariaFlag(!disabled) },
    ...(own ? [control("deleteEffect", "fa-trash", "AH.Sheet.delete", name)] : []),
  ];
  return {
    key: effect.uuid,
    effectId: effect.id ?? "",
    draggable: own,
    name,
    img: effect.img ?? iconPath("ability"),
    main: { action: "editEffect" },
    tags: effectTags(effect, bearer),
    controls: editable ? controls : [],
    dormant: disabled || (bearer instanceof Actor && effect.isSuppressed),
  };
}

export const effectsPart: SheetPart<Bearer> = {
  template: "sheets/lists",
  context(bearer, view): { lists: RowList[] } {
    const add = [
      {
        action: "createEffect",
        text: localize("AH.Sheet.Effect.label"),
        label: localize("AH.Sheet.add", { type: { key: "AH.Sheet.Effect.label" } }),
      },
    ];
    const rows = effectsOf(bearer).map((effect) => effectRow(effect, bearer, view));
    return { lists: [{ key: "effects", title: "AH.Sheet.Tab.effects", rows, add }] };
  },
};

async function edit(effect: Effect): Promise<void> {
  await effect.sheet?.render(true);
}

function onEffect(act: (effect: Effect, target: HTMLElement) => unknown): SheetAction<Bearer> {
  return (bearer, target) => {
    const uuid = target.closest<HTMLElement>("[data-effect-id]")?.dataset["key"];
    const effect = effectsOf(bearer).find((each) => each.uuid === uuid);
    return effect && act(effect, target);
  };
}

export const EFFECT_ACTIONS: Record<string, SheetAction<Bearer>> = {
  async createEffect(bearer) {
    const data =
      bearer instanceof Item
        ? { name: bearer.name, img: bearer.img, ...deliveryData(deliveriesOf(bearer)[0]) }
        : {
            name: localize("AH.Sheet.Effect.label"),
            img: iconPath("ability"),
            flags: { [SYSTEM_ID]: { onToken: true } },
          };
    const effect = await ActiveEffect.implementation.create(data, { parent: bearer });
    if (effect) await edit(effect);
  },
  editEffect: onEffect(edit),
  toggleEffect: onEffect(async (effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect(async (effect, target) => (await confirmDeletion(effect.name, target)) && effect.delete()),
};
