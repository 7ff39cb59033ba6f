// Groups of fields that most documents never need. Each is a button until it is opened, or holds something.
import { localize } from "../../foundry/i18n.ts";
import type { FieldGroup } from "./fields.ts";
import type { SheetAction, SheetPart } from "./layout.ts";

/** For the markup, where a whole language key would pass for a text that was not translated. */
const idOf = (title: string): string => title.split(".").slice(1).join("-");

export function foldingPart<Doc>(groupsOf: (document: Doc) => FieldGroup[]): SheetPart<Doc> {
  return {
    template: "sheets/folding",
    context(document, { unfolded, editable }) {
      const all = groupsOf(document).map((group) => ({ ...group, id: idOf(group.title) }));
      // It is remembered, so that a group does not vanish under the hand that clears its last field.
      for (const { id, fields } of all) if (fields.some(({ filled }) => filled)) unfolded.add(id);
      const folded = all.filter(({ id }) => editable && !unfolded.has(id));
      return {
        groups: all.filter(({ id }) => unfolded.has(id)),
        folded: folded.map(({ id, title }) => ({ id, text: localize(title) })),
      };
    },
  };
}

export const unfold: SheetAction<unknown> = async (_document, { dataset: { group = "" } }, _event, view) => {
  view.unfolded.add(group);
  (await view.redraw()).querySelector<HTMLElement>(`section[data-key="${group}"] :is(input, select)`)?.focus();
};
