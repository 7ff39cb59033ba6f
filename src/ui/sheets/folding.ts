// Groups of fields that most documents never need. Each is a button until it is opened, or holds something.
import { localize } from "../../foundry/i18n.ts";
import type { FieldGroup } from "./fields.ts";
import type { SheetAction, SheetPart } from "./layout.ts";

export function foldingPart<Doc>(groupsOf: (document: Doc) => FieldGroup[]): SheetPart<Doc> {
  return {
    template: "sheets/folding",
    context(document, { unfolded, editable }) {
      const all = groupsOf(document).map(({ title, fields }) => ({ title: localize(title), fields }));
      // It is remembered, so that a group does not vanish under the hand that clears its last field.
      for (const { title, fields } of all) if (fields.some(({ filled }) => filled)) unfolded.add(title);
      return {
        groups: all.filter(({ title }) => unfolded.has(title)),
        folded: all.filter(({ title }) => editable && !unfolded.has(title)),
      };
    },
  };
}

export const unfold: SheetAction<unknown> = async (_document, { dataset: { group = "" } }, _event, view) => {
  view.unfolded.add(group);
  const sections = [...(await view.redraw()).querySelectorAll<HTMLElement>(".ah-folding > section")];
  sections
    .find(({ dataset }) => dataset["key"] === group)
    ?.querySelector<HTMLElement>("input, select")
    ?.focus();
};
