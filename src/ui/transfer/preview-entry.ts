// One actor or item of the preview. A guess is drawn as the control that corrects it.
import { localize } from "../../foundry/i18n.ts";
import type { Draft } from "../../text/draft.ts";
import { labelOf, type Dialect, type Field } from "../../text/fields/field.ts";
import {
  ACTOR_TYPES,
  DOCUMENT_TYPES,
  FIELDS,
  ITEM_TYPES,
  NAME,
  TYPE,
  typeName,
  type DraftType,
} from "../../text/fields/index.ts";
import type { Import } from "../../text/import.ts";
import { valueAt } from "../../text/plain-document.ts";
import { shownValues } from "../../text/sheet/write.ts";
import { writeValue } from "../../text/values.ts";
import type { Fixes } from "./fixes.ts";

const SHORT_NOTES = 300;

export interface PreviewContext {
  reading: Import;
  dialect: Dialect;
  fixes: Fixes;
}

interface Choice {
  value: string;
  label: string;
}

interface Shown {
  field: Field;
  text: string;
  choices?: Choice[] | undefined;
}

function choicesOf(field: Field, dialect: Dialect): Choice[] | undefined {
  if (field.kind !== "choice") return undefined;
  return field.options.map((option) => ({ value: labelOf(option, dialect), label: labelOf(option, dialect) }));
}

function valueView(draft: Draft, { field, text, choices }: Shown, { dialect, fixes }: PreviewContext): object {
  const { path } = field;
  const [guess, entered] = [draft.guesses.get(path), fixes.values.get(draft.key)?.get(path)];
  const isOwn = field === NAME || field === TYPE;
  const row = draft.rows.get(path) ?? (isOwn ? draft.row : null);
  const isOpen = guess !== undefined || draft.corrected.has(path);
  return {
    label: labelOf(field, dialect),
    text,
    row,
    guess: guess && localize(`AH.Transfer.guess.${guess}`),
    // A correction that could not be read stays in its box, to be mended.
    control: isOpen && {
      key: draft.key,
      path,
      name: `${draft.name}: ${labelOf(field, dialect)}`,
      value: (guess && entered) ?? text,
      choices: choices?.map((choice) => ({ ...choice, selected: choice.label === text })),
      wide: field.kind !== "number",
    },
    overridden: path.startsWith("stats.") && draft.values.has(path),
  };
}

/** What a copied sheet would show, and whatever else the text gave or left open. */
function valuesOf(draft: Draft, dialect: Dialect): Shown[] {
  const usual = new Map(shownValues(draft, dialect).map(({ field, text }) => [field, text]));
  return FIELDS[draft.type]
    .filter((field) => usual.has(field) || draft.values.has(field.path) || draft.guesses.has(field.path))
    .map((field) => ({
      field,
      text: usual.get(field) ?? writeValue(field, valueAt(draft, field.path), dialect),
      choices: choicesOf(field, dialect),
    }));
}

function typesFor(isPart: boolean, { kind }: Import): readonly DraftType[] {
  if (isPart) return [...ITEM_TYPES, "skill", "trait", "note"];
  return kind === "table" ? DOCUMENT_TYPES : ACTOR_TYPES;
}

export function entryView(draft: Draft, isPart: boolean, context: PreviewContext): object {
  const { dialect, reading } = context;
  const view = (shown: Shown): object => valueView(draft, shown, context);
  const types = typesFor(isPart, reading).map((value) => ({ value, label: typeName(value, dialect) }));
  const notes = draft.notes.filter(Boolean);
  return {
    name: view({ field: NAME, text: draft.name }),
    type: view({ field: TYPE, text: typeName(draft.type, dialect), choices: types }),
    values: valuesOf(draft, dialect).map(view),
    notes,
    foldsNotes: notes.join("").length > SHORT_NOTES,
  };
}
