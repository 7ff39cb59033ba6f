import { instances } from "../../applications/api/application.ts";
import { PlainApplication } from "../../applications/api/plain-application.ts";
import { type MenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { button, byId, type Child, closest, h } from "../dom.ts";
import { type Data, host, isV14, type Message } from "../host.ts";
import { t } from "../strings.ts";
import { uiConfig } from "../ui-config.ts";
import { drawChatInput, postText } from "./chat-input.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { canPopOut } from "./message.ts";
import { PlainTab } from "./sidebar.ts";

const BATCH = 50;
const LIGHT = "themed theme-light";

function messageAt(element: Element): Message | undefined {
  return host.game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

export class ChatPopout extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-popout", ...LIGHT.split(" ")], position: { width: 320 } };

  declare readonly options: PlainApplication["options"] & { message: Message };

  override get id(): string {
    return `chat-popout-${this.options.message.id}`;
  }

  override get title(): string {
    return this.options.message.alias;
  }

  override async _onFirstRender(): Promise<void> {
    this.options.message.apps[this.id] = this;
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.options.message.apps[this.id];
  }

  protected async draw(): Promise<Child[]> {
    return [h("ol", { class: "chat-log" }, await this.options.message.renderHTML({ canDelete: false }))];
  }
}

function popOut(element: Element): void {
  const message = messageAt(element);
  if (message) void (instances.get(`chat-popout-${message.id}`) ?? new ChatPopout({ message })).render({ force: true });
}

function isPrivate(element: Element): boolean {
  const message = messageAt(element);
  return Boolean(message?.whisper.length || message?.blind);
}

function mayChangeAudience(element: Element): boolean {
  const message = messageAt(element);
  return Boolean(message?.isOwner && message.isContentVisible);
}

function gmIds(): string[] {
  return host.game.users.contents.filter(({ isGM }) => isGM).map(({ id }) => id);
}

function setAudience(element: Element, whisper: string[]): unknown {
  return messageAt(element)?.update({ whisper, blind: false });
}

export class ChatLog extends PlainTab {
  static override tabName = "chat" as const;
  static NOTIFY_DURATION = 5000;
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      deleteMessage: (_: Event, target: HTMLElement) => messageAt(target)?.delete(),
      popOutMessage: (_: Event, target: HTMLElement) => popOut(target),
      expandRoll: (_: Event, target: HTMLElement) => target.classList.toggle("expanded"),
    },
  };

  readonly #log = h("ol", { class: isV14() ? "chat-log" : `chat-log ${LIGHT}` });
  readonly #older = button({ class: "older", click: () => this.#inTurn(() => this.#drawBatch()) }, t("older"));
  // The scroller is a reversed column, so it stays at the newest card with no measuring.
  readonly #scroller = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": t("chat") },
    this.#log,
    this.#older,
  );
  readonly #notifications = new ChatNotifications();
  #queue: Promise<unknown> = Promise.resolve();

  protected draw(): Child[] {
    return [this.#scroller, drawChatInput((text) => this.processMessage(text))];
  }

  override async _onFirstRender(): Promise<void> {
    this._createContextMenu(this._getEntryContextOptions, ".message", { hookName: "getChatMessageContextOptions" });
    if (!this.isPopout) byId("chat-notifications").append(this.#notifications.element);
    this.#notifications.element.addEventListener("click", (event) => {
      const target = closest(event, '[data-action="popOutMessage"]');
      if (target) popOut(target);
    });
  }

  override _onActivate(): void {
    this.#notifications.clear();
  }

  _shouldShowNotifications(): boolean {
    return !this.active && !this.isPopout && !this.popout && uiConfig().chatNotifications === "cards";
  }

  override async _onRender(): Promise<void> {
    await this.#inTurn(() => {
      this.#log.replaceChildren();
      return this.#drawBatch();
    });
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      menuEntry(t("popOut"), "up-right-from-square", (card) => canPopOut(messageAt(card)), popOut),
      menuEntry(
        t("reveal"),
        "eye",
        (card) => mayChangeAudience(card) && isPrivate(card),
        (card) => setAudience(card, []),
      ),
      menuEntry(
        t("makePrivate"),
        "eye-slash",
        (card) => mayChangeAudience(card) && !isPrivate(card),
        (card) => setAudience(card, gmIds()),
      ),
      menuEntry(
        t("delete"),
        "trash",
        (card) => messageAt(card)?.isOwner,
        (card) => messageAt(card)?.delete(),
      ),
    ];
  }

  #inTurn(task: () => unknown): Promise<unknown> {
    return (this.#queue = this.#queue.then(task).catch(reportError));
  }

  #card(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async #drawBatch(): Promise<void> {
    const visible = host.game.messages.contents.filter((message) => message.visible);
    const oldest = this.#log.firstElementChild && messageAt(this.#log.firstElementChild);
    const undrawn = oldest ? visible.slice(0, visible.indexOf(oldest)) : visible;
    this.#older.hidden = undrawn.length <= BATCH;
    this.#log.prepend(...(await Promise.all(undrawn.slice(-BATCH).map((message) => message.renderHTML()))));
  }

  async postOne(message: Message, { notify = false } = {}): Promise<void> {
    void this.popout?.postOne(message);
    await this.#inTurn(async () => {
      if (!message.visible || this.#card(message.id)) return;
      this.#log.append(await message.renderHTML());
      if (notify && this._shouldShowNotifications()) await this.#notifications.show(message, ChatLog.NOTIFY_DURATION);
      if (message.author === host.game.user) this.#scroller.scrollTop = 0;
      if (this.#log.childElementCount <= 2 * BATCH) return;
      this.#log.firstElementChild?.remove();
      this.#older.hidden = false;
    });
  }

  /** Like Foundry's (#14429), it posts a message that is not in the log without asking whether it is visible. */
  async updateMessage(message: Message): Promise<void> {
    void this.popout?.updateMessage(message);
    await this.#inTurn(async () => {
      const card = this.#card(message.id);
      if (card) card.replaceWith(await message.renderHTML());
      else await this.#reveal(message);
      await this.#notifications.update(message);
    });
  }

  /** A whisper made public takes its place in time, unless that is before the cards drawn. */
  async #reveal(message: Message): Promise<void> {
    const next = [...this.#log.children].find((card) => (messageAt(card)?.timestamp ?? 0) > message.timestamp);
    if (next === this.#log.firstElementChild && !this.#older.hidden) return;
    this.#log.insertBefore(await message.renderHTML(), next ?? null);
  }

  async deleteMessage(id: string): Promise<void> {
    void this.popout?.deleteMessage(id);
    await this.#inTurn(() => {
      this.#card(id)?.remove();
      this.#notifications.remove(id);
    });
  }

  async scrollBottom(): Promise<void> {
    this.#scroller.scrollTop = 0;
  }

  async processMessage(text: string): Promise<unknown> {
    const data = { speaker: host.ChatMessage.getSpeaker() };
    if (!host.Hooks.call("chatMessage", this, text, { ...data, user: host.game.user.id })) return undefined;
    return postText(text, data);
  }
}
