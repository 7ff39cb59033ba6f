import type { RenderOptions } from "../applications/api/options.ts";
import Handlebars from "handlebars";
import { registerHelpers } from "../applications/handlebars/helpers.ts";
import { HTMLProseMirrorElement } from "../applications/ux/prose-mirror.ts";
import { HTMLSecretBlockElement } from "../applications/ux/secret-block.ts";
import { activateEnrichedContent } from "../applications/ux/text-editor.ts";
import { drawBoard } from "../canvas/board.ts";
import { canvas } from "../canvas/canvas.ts";
import { TokenHUD } from "../canvas/hud.ts";
import { TokenRuler } from "../canvas/ruler.ts";
import { Token } from "../canvas/token.ts";
import { registerCoreKeys } from "./core-keys.ts";
import { host, type Message, onChange } from "./host.ts";
import { Hotbar } from "./hotbar.ts";
import { keybindings, listenForKeys } from "./keybindings.ts";
import { applications, sidebarTabs } from "./namespace.ts";
import { ui, uiApplication } from "./registry.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { AbstractSidebarTab, Sidebar } from "./sidebar/sidebar.ts";
import { t, tableStrings } from "./strings.ts";
import { listenForTooltips, tooltip } from "./tooltip.ts";
import { applyTheme, drawTips, drawTopBar } from "./top-bar.ts";
import { Tour, tours } from "./tours.ts";
import { registerUIConfig } from "./ui-config.ts";

export { registerSheet, sheetFor, unregisterSheet } from "../applications/sheets/registry.ts";
export { renderMessage } from "./sidebar/message.ts";

const TAB_DOCUMENTS = {
  combat: ["Combat", "Combatant", "ActiveEffect"],
  actors: ["Actor"],
  items: ["Item"],
  journal: ["JournalEntry"],
};

/** Adds the interface's part of the API to the globals, before the system loads. */
export function installInterface(): void {
  const { foundry, game, CONFIG } = host;
  const placeables = { Token, tokens: { TokenRuler } };
  Object.assign(foundry, { applications: applications(), canvas: { placeables }, nue: { Tour } });
  Object.assign(globalThis, { ui, canvas, Handlebars });
  const clipboard = { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) };
  Object.assign(game, { keybindings, tours, tooltip, clipboard });
  Object.assign(CONFIG, { ui: { sidebar: Sidebar, hotbar: Hotbar, ...sidebarTabs }, TextEditor: { enrichers: [] } });
  Object.assign(CONFIG.Token, { objectClass: Token, rulerClass: TokenRuler, hudClass: TokenHUD });
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("secret-block", HTMLSecretBlockElement);
  activateEnrichedContent();
  registerHelpers();
  registerCoreKeys();
  registerUIConfig();
  applyTheme();
}

export async function renderInterface(): Promise<void> {
  const { i18n, system } = host.game;
  i18n.translations.TABLE = tableStrings();
  document.documentElement.lang = i18n.lang;
  document.title = `${system.title} · ${t("table")}`;
  document.body.classList.add(`system-${system.id}`);
  for (const [name, type] of Object.entries(host.CONFIG.ui)) ui[name] = new type();
  drawTopBar();
  drawTips();
  drawBoard();
  followDocuments();
  listenForKeys();
  listenForTooltips();
  await uiApplication("sidebar", Sidebar).render({ force: true });
  await uiApplication("hotbar", Hotbar).render({ force: true });
}

function followDocuments(): void {
  const chat = uiApplication("chat", ChatLog);
  host.Hooks.on("createChatMessage", (message: Message) => void chat.postOne(message, { notify: true }));
  host.Hooks.on("updateChatMessage", (message: Message) => {
    void (message.visible ? chat.updateMessage(message) : chat.deleteMessage(message.id));
  });
  host.Hooks.on("deleteChatMessage", (message: Message) => void chat.deleteMessage(message.id));
  const combatChanges: object[] = [];
  host.Hooks.on(
    "updateCombat",
    ({ id }: { id: string }, changes: object) => void combatChanges.push({ ...changes, _id: id }),
  );
  const optionsFor = (name: string): RenderOptions =>
    name === "combat" && combatChanges.length > 0
      ? { renderContext: "updateCombat", renderData: combatChanges.splice(0) }
      : {};
  for (const [name, documentNames] of Object.entries(TAB_DOCUMENTS)) {
    onChange(documentNames, () => uiApplication(name, AbstractSidebarTab).render(optionsFor(name)));
  }
  onChange(["User", "Macro"], () => uiApplication("hotbar", Hotbar).render());
  onChange(["Setting"], drawTopBar);
}
