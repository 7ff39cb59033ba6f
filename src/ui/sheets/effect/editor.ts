// Unlike Foundry's own editor it asks for no paths, and is the same on both generations.
import { iconPath } from "../../../foundry/system.ts";
import { effectSentence } from "../../summary/effect.ts";
import { foldingPart, unfold } from "../folding.ts";
import type { Layout } from "../layout.ts";
import { editorPart } from "../rich-text.ts";
import { control } from "../rows.ts";
import { write } from "../save.ts";
import { BONUS_ACTIONS, BONUS_SAVERS, bonusesPart } from "./bonuses.ts";
import { EXTRA_SAVERS, extraGroups } from "./extras.ts";
import { LASTING_SAVERS, lastingGroups } from "./lasting.ts";

export const EFFECT: Layout<ActiveEffect.Implementation> = {
  parts: {
    header: {
      template: "sheets/header",
      context: ({ name, img, parent }) => ({ name, img: img ?? iconPath("ability"), kind: parent?.name }),
    },
    summary: {
      template: "sheets/summary",
      context: (effect) => ({
        sentence: effectSentence(effect),
        controls: [control("openCoreEditor", "fa-gears", "AH.Sheet.Effect.core", effect.name)],
      }),
    },
    details: { template: "sheets/groups", context: (effect) => ({ groups: lastingGroups(effect) }) },
    changes: bonusesPart,
    extras: foldingPart(extraGroups),
    description: editorPart("description"),
  },
  actions: {
    ...BONUS_ACTIONS,
    unfold,
    async openCoreEditor(effect) {
      const { ActiveEffectConfig } = foundry.applications.sheets;
      const open = Object.values(effect.apps).find((app) => app instanceof ActiveEffectConfig);
      await (open ?? new ActiveEffectConfig({ document: effect })).render({ force: true });
    },
  },
  savers: {
    ...BONUS_SAVERS,
    ...LASTING_SAVERS,
    ...EXTRA_SAVERS,
    checked: async (effect, { name, checked }) => write(effect, name, checked),
  },
};
