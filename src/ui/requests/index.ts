// Links that roll, and the GM's request.
import { SYSTEM_ID } from "../../foundry/system.ts";
import { press } from "../press.ts";
import type * as Links from "./links.ts";

/** A link is read in both languages, with the import's words, so they load with the first link that is shown. */
const links = async (): Promise<typeof Links> => import("./links.ts");

export function registerLinks(): void {
  CONFIG.TextEditor.enrichers.push({
    // `onRender` needs an id, which the typings of v13 leave out.
    ...({ id: SYSTEM_ID } as object),
    pattern:
      /\[\[\/((?:teste?|dano|damage|cura|heal(?:ing)?|veneno|poison)(?:\s[^[\]]{0,240})?)\]\](?:\{([^{}]{1,200})\})?/gi,
    enricher: async ([, text = "", label]) => (await links()).drawLink(text, label),
    onRender(element) {
      for (const button of element.querySelectorAll("button")) {
        button.addEventListener("click", async () => press(button, async () => (await links()).followLink(button)));
      }
    },
  });
}
