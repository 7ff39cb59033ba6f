import { h } from "../../ui/dom.ts";
import type { Data } from "../../ui/host.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";

/** Foundry's own editor of an effect. The table's shows what is stored, and does not edit. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["active-effect-config"],
    position: { width: 560, height: 480 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    return h("pre", {}, JSON.stringify(this.document._source, null, 2));
  }

  override _replaceHTML(stored: HTMLElement, content: HTMLElement): void {
    content.tabIndex = 0;
    content.replaceChildren(stored);
  }
}
