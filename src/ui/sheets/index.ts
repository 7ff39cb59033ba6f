import { documentTypes } from "../../../system.json";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { COPY_MENU } from "../transfer/index.ts";
import { ActorSheetWithDrops } from "./actor/drops.ts";
import { CHARACTER, MONSTER } from "./actor/layout.ts";
import { EFFECT } from "./effect/editor.ts";
import { ITEM } from "./item/layout.ts";
import { pagedSheet } from "./paged-sheet.ts";
import { pagesOf } from "./pages.ts";
import { registerShortcuts } from "./shortcuts.ts";

const { DocumentSheetV2 } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

// Worlds store these classes' names: keep them.
export class CharacterSheet extends pagedSheet(ActorSheetWithDrops, pagesOf(CHARACTER)) {
  static override DEFAULT_OPTIONS = { ...COPY_MENU, classes: ["ah-character"], position: { width: 680, height: 780 } };
}

export class MonsterSheet extends pagedSheet(ActorSheetWithDrops, pagesOf(MONSTER)) {
  static override DEFAULT_OPTIONS = { ...COPY_MENU, classes: ["ah-monster"], position: { width: 540, height: 640 } };
}

export class HeroicItemSheet extends pagedSheet(ItemSheetV2, pagesOf(ITEM)) {
  static override DEFAULT_OPTIONS = { classes: ["ah-item"], position: { width: 500, height: 680 } };
}

export class HeroicEffectSheet extends pagedSheet(DocumentSheetV2<ActiveEffect.Implementation>, pagesOf(EFFECT)) {
  static override DEFAULT_OPTIONS = { classes: ["ah-item"], position: { width: 500, height: 640 } };
}

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const shared = { makeDefault: true, label: "AH.Sheet.label" };
  Actors.registerSheet(SYSTEM_ID, CharacterSheet, { ...shared, types: ["character"] });
  Actors.registerSheet(SYSTEM_ID, MonsterSheet, { ...shared, types: ["monster"] });
  Items.registerSheet(SYSTEM_ID, HeroicItemSheet, { ...shared, types: Object.keys(documentTypes.Item) });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(ActiveEffect, SYSTEM_ID, HeroicEffectSheet, shared);
  registerShortcuts();
}
