import { ApplicationV2, instances } from "../applications/api/application.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { DocumentSheetV2 } from "../applications/api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-application.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../applications/handlebars/templates.ts";
import { ActorSheetV2 } from "../applications/sheets/actor-sheet.ts";
import { ActiveEffectConfig } from "../applications/sheets/effect-config.ts";
import { itemSheetClass } from "../applications/sheets/item-sheet.ts";
import { registerSheet, unregisterSheet } from "../applications/sheets/registry.ts";
import { ContextMenu } from "../applications/ux/context-menu.ts";
import { DragDrop } from "../applications/ux/drag-drop.ts";
import { FormDataExtended } from "../applications/ux/form-data.ts";
import { HTMLProseMirrorElement } from "../applications/ux/prose-mirror.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import { TokenHUD } from "../canvas/hud.ts";
import { ChatLog, ChatPopout } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { Compendium, CompendiumDirectory } from "./sidebar/compendium.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./sidebar/directory.ts";
import { Settings } from "./sidebar/settings.ts";
import { AbstractSidebarTab, Sidebar } from "./sidebar/sidebar.ts";

export const sidebarTabs = {
  chat: ChatLog,
  combat: CombatTracker,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
};

/** `foundry.applications` */
export function applications(): object {
  const tabs = Object.fromEntries(Object.values(sidebarTabs).map((tab) => [tab.name, tab]));
  return {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: { registerSheet, unregisterSheet } },
    elements: { HTMLProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    sheets: { ActiveEffectConfig, ActorSheetV2, ItemSheetV2: itemSheetClass() },
    sidebar: { AbstractSidebarTab, Sidebar, tabs, apps: { ChatPopout, Compendium } },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  };
}
