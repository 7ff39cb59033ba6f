import { button, h, parse } from "../../ui/dom.ts";
import { t } from "../../ui/strings.ts";

/** Wraps a secret in enriched text. Its button only fires `change`: the sheet around it stores the result. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(".secret");
  }

  get revealed(): boolean {
    return this.secret?.classList.contains("revealed") ?? false;
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const click = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret?.prepend(button({ class: "reveal", click }, t(this.revealed ? "hideSecret" : "revealSecret")));
  }

  toggleRevealed(content: string): string {
    const root = h("div", {}, parse(content));
    root.querySelector(`section[id="${this.secret?.id}"]`)?.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}
