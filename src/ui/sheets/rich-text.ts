import type { SheetDocument, SheetPart } from "./layout.ts";

export async function enrich(html: string, document: Actor | Item | ActiveEffect): Promise<string> {
  const rollData = document instanceof ActiveEffect ? {} : document.getRollData();
  const options = { secrets: document.isOwner, rollData, relativeTo: document };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}

/** An editor is a part of its own, so that no redraw of its neighbours touches it. */
export function editorPart(field: "notes" | "description"): SheetPart<SheetDocument> {
  return {
    template: "sheets/editor",
    async context(document) {
      const name = document instanceof ActiveEffect ? field : `system.${field}`;
      const value = String(foundry.utils.getProperty(document._source, name));
      return { title: `AH.Sheet.${field}`, name, value, uuid: document.uuid, enriched: await enrich(value, document) };
    },
  };
}
