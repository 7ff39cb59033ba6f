// A table of monsters, items or abilities: a CSV file, or cells pasted from a spreadsheet.
import { isOneOf } from "../../rules/index.ts";
import {
  addNote,
  assign,
  assignOption,
  guessItemType,
  isBlank,
  keep,
  newDraft,
  type Draft,
  type Reader,
} from "../draft.ts";
import {
  DOCUMENT_TYPES,
  findField,
  findIdentity,
  findProse,
  findType,
  isActorType,
  ITEM_TYPES,
  TYPE,
  type DraftType,
} from "../fields/index.ts";
import { tidy } from "../literal.ts";
import { excerpt } from "../values.ts";
import { fold } from "../words.ts";
import { bareLabel, headerScore, nameColumn, rowsOf, type Header, type Row } from "./rows.ts";

interface Layout {
  width: number;
  columns: { label: string; word: string }[];
  name: number;
  type: number;
  /** What the name's column calls the rows, such as Monster. */
  named: DraftType | undefined;
  /** That, or else what the other columns suggest. */
  implied: DraftType | undefined;
}

const itemPath = (word: string): string | undefined =>
  ITEM_TYPES.map((type) => findField[type](word)?.path).find(Boolean);

function impliedType(words: readonly string[], nameWord: string): DraftType | undefined {
  if (words.some((word) => /^(?:attributes|stats)\./.test(findField.monster(word)?.path ?? "") && !itemPath(word)))
    return "monster";
  // A consumable can have an ability's other fields too, but few do.
  const isAbilitys = (word: string): boolean =>
    !findField.weapon(word) && !isOneOf(["", "healing", "cures", "actions"], findField.ability(word)?.path ?? "");
  const isPhysical = findType(nameWord)?.value === "gear" || words.some((word) => findField.armor(word));
  return !isPhysical && words.some(isAbilitys) ? "ability" : undefined;
}

function layoutOf(reader: Reader, { cells, row }: Row): Layout {
  const columns = cells.map((cell) => ({ label: tidy(cell), word: fold(bareLabel(cell)) }));
  const words = columns.map(({ word }) => word);
  const name = nameColumn(cells);
  for (const [position, { label, word }] of columns.entries()) {
    const isKnown =
      position === name || [findIdentity, findProse, findField.monster, itemPath].some((find) => find(word));
    if (!label || isKnown) continue;
    reader.problems.push({
      key: "AH.Transfer.problem.unknownColumn",
      data: { value: excerpt(label) },
      row,
      name: "",
      kept: true,
    });
  }
  const type = words.findIndex((word) => findIdentity(word) === TYPE);
  const nameWord = words[name] ?? "";
  const named = DOCUMENT_TYPES.find((each) => each !== "gear" && each === findType(nameWord)?.value);
  reader.headings.add(row);
  return { width: cells.length, columns, name, type, named, implied: named ?? impliedType(words, nameWord) };
}

function draftOfRow(reader: Reader, layout: Layout, name: string, { cells, row }: Row): Draft {
  const stated = [findType(cells[layout.type] ?? "")?.value, reader.type, layout.named].find((type) =>
    isOneOf(DOCUMENT_TYPES, type),
  );
  if (stated) return newDraft(reader, stated, name, row);
  const filled = layout.columns.filter((_, position) => !isBlank(tidy(cells[position] ?? "")));
  const likely = layout.implied ?? guessItemType((path) => filled.some(({ word }) => itemPath(word) === path));
  const draft = newDraft(reader, likely, name, row);
  draft.guesses.set("type", "details");
  return draft;
}

function readCells(reader: Reader, draft: Draft, layout: Layout, { cells, row }: Row): void {
  for (const [position, { label, word }] of layout.columns.entries()) {
    const typed = cells[position] ?? "";
    const cell = { label, text: tidy(typed), row };
    const field = findField[draft.type](word);
    if (position === layout.name || isBlank(cell.text)) continue;
    if (position === layout.type) {
      const isRead =
        isOneOf(DOCUMENT_TYPES, findType(cell.text)?.value) ||
        (!isActorType(draft.type) && assignOption(draft, cell.text, row));
      if (!isRead) keep(reader, draft, cell, { key: "AH.Transfer.problem.unknownType" });
    } else if (field) assign(reader, draft, field, cell);
    else if (findProse(word)) for (const line of typed.split("\n")) addNote(draft, tidy(line), row);
    else
      keep(
        reader,
        draft,
        cell,
        findField.monster(word) || itemPath(word) ? { key: "AH.Transfer.problem.otherType" } : undefined,
      );
  }
}

/** `Potion | Consumable` is an entry, so with no Name column it takes a field's label, and a gap or a title above. */
function isHeader({ cells, opensBlock }: Row): boolean {
  const name = headerScore(cells) > 0 ? cells[nameColumn(cells)] : undefined;
  if (name === undefined) return false;
  const isField = (word: string): boolean => !findType(word) && Boolean(findField.monster(word) ?? itemPath(word));
  return findIdentity(name) !== undefined || (opensBlock && cells.map(bareLabel).some(isField));
}

/** Why a row cannot be imported. A shifted one would put its values under the wrong columns. */
function flawOf({ cells, brokenQuotes }: Row, layout: Layout): string | undefined {
  if (brokenQuotes) return "quotes";
  if (cells.slice(layout.width).join("").trim()) return "tooManyCells";
  if (isBlank(tidy(cells[layout.name] ?? ""))) return "noName";
  if (/^\s*(?:(?:sub|grand )?total(?: geral)?|totais|soma|sum):?\s*$/i.test(cells[layout.name] ?? "")) return "total";
  const isAlone = cells.slice(0, layout.width).filter((cell) => cell.trim()).length === 1;
  return isAlone && (cells.length === 1 || isActorType(layout.implied)) ? "onlyName" : undefined;
}

export function readTable(reader: Reader, header: Header, text: string): Draft[] {
  let layout = layoutOf(reader, header);
  reader.source = [];
  return rowsOf(header, text).flatMap((each) => {
    const { cells, row } = each;
    reader.source[row - 1] = cells.filter(Boolean).join(" | ");
    // A title above the header is no fault, and the account of lines shows that it was left out.
    if (row <= header.row) return [];
    // Tables pasted one under the other each bring their header.
    if (isHeader(each)) {
      layout = layoutOf(reader, each);
      return [];
    }
    const name = tidy(cells[layout.name] ?? "");
    const flaw = flawOf(each, layout);
    if (flaw) {
      reader.problems.push({ key: `AH.Transfer.problem.${flaw}`, row, name: excerpt(name), kept: false });
      return [];
    }
    const draft = draftOfRow(reader, layout, name, each);
    readCells(reader, draft, layout, each);
    return [draft];
  });
}
