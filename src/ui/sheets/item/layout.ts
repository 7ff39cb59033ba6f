import { localize } from "../../../foundry/i18n.ts";
import { itemSentence } from "../../summary/item.ts";
import { EFFECT_ACTIONS, effectsPart } from "../effect/list.ts";
import { setEquipped } from "../equip.ts";
import { groupsOf } from "../fields.ts";
import { foldingPart, unfold } from "../folding.ts";
import type { Layout } from "../layout.ts";
import { faceOf } from "../limited.ts";
import { editorPart } from "../rich-text.ts";
import { BASIC, EXTRA } from "./groups.ts";
import { clickShare, shareControl } from "./share.ts";

export const ITEM: Layout<Item.Known> = {
  parts: {
    header: {
      template: "sheets/header",
      context: (item) => ({ ...faceOf(item), kind: localize(`TYPES.Item.${item.type}`) }),
    },
    summary: {
      template: "sheets/summary",
      context: (item) => ({
        sentence: itemSentence(item) || localize("AH.Summary.nothing"),
        controls: [shareControl(item)],
      }),
    },
    details: { template: "sheets/groups", context: (item) => ({ groups: groupsOf(item, BASIC[item.type]) }) },
    extras: foldingPart((item) => groupsOf(item, EXTRA[item.type])),
    effects: effectsPart,
    description: editorPart("description"),
  },
  actions: { ...EFFECT_ACTIONS, unfold, shareItem: clickShare },
  savers: { equipped: async (item, { checked }) => setEquipped(item, checked) },
};
