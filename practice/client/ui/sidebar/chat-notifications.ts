// With the chat log out of sight, a new message shows beside the sidebar for a while. An update brings nothing back.
import { h } from "../dom.ts";
import { isV14, type Message } from "../host.ts";

export class ChatNotifications {
  readonly element = h("ol", { class: isV14() ? "chat-log" : "chat-log themed theme-light" });

  #card(id: string): Element | null {
    return this.element.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async show(message: Message, ms: number): Promise<void> {
    this.element.append(await message.renderHTML({ canDelete: false }));
    setTimeout(() => this.remove(message.id), ms);
  }

  async update(message: Message): Promise<void> {
    if (!message.visible) this.remove(message.id);
    else this.#card(message.id)?.replaceWith(await message.renderHTML({ canDelete: false }));
  }

  remove(id: string): void {
    this.#card(id)?.remove();
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
