// The one way in: tells the three kinds of text apart, and reads it. Nothing is written here.
import { IMPORT_LIMITS, Unreadable, type Draft, type ImportOptions, type Problem, type Reader } from "./draft.ts";
import { finish } from "./finish.ts";
import { readErigor } from "./erigor/read.ts";
import { holdsSheet, readSheets } from "./sheet/read.ts";
import { readTable } from "./table/read.ts";
import { findHeader, nameColumn, type Header } from "./table/rows.ts";

/** How far below a list of words a sheet's values are looked for. */
const SHEET_LINES = 40;

export interface Import {
  /** Null if nothing could be read. */
  kind: "sheets" | "table" | "erigor" | null;
  drafts: Draft[];
  problems: Problem[];
  headings: ReadonlySet<number>;
  source: readonly string[];
}

export function nothingRead(...problems: Problem[]): Import {
  return { kind: null, drafts: [], problems, headings: new Set(), source: [] };
}

const TOO_LARGE = nothingRead(new Unreadable("AH.Transfer.problem.tooLarge", IMPORT_LIMITS).problem);

/** A sheet may hold a list of words that looks like a header. One above its values is a header if it has names. */
function isInsideSheet({ row, cells }: Header, text: string): boolean {
  return holdsSheet(text.split("\n", nameColumn(cells) < 0 ? row + SHEET_LINES : row - 1).join("\n"));
}

function read(reader: Reader, text: string): Pick<Import, "kind" | "drafts"> {
  // Decoding leaves U+FFFD where the bytes were not UTF-8, and NULs if they were UTF-16.
  if (text.includes("\ufffd") || text.includes("\0")) throw new Unreadable("AH.Transfer.problem.notUtf8");
  // A title may be in braces too, but JSON goes on with a quoted key.
  if (/^(?:\[\s*)?\{\s*(?:["}]|$)/.test(text.trimStart())) return { kind: "erigor", drafts: readErigor(reader, text) };
  const header = findHeader(text);
  if (!header || isInsideSheet(header, text)) return { kind: "sheets", drafts: readSheets(reader, text) };
  if (nameColumn(header.cells) < 0) throw new Unreadable("AH.Transfer.problem.noNameColumn", {}, header.row);
  const drafts = readTable(reader, header, text);
  if (drafts.length + reader.problems.length === 0) throw new Unreadable("AH.Transfer.problem.noRows", {}, header.row);
  return { kind: "table", drafts };
}

export function readImport(pasted: string, options: ImportOptions): Import {
  if (pasted.length > IMPORT_LIMITS.bytes) return TOO_LARGE;
  const text = pasted
    .replace(/^\ufeff/, "")
    .replaceAll(/\r\n?/g, "\n")
    .normalize();
  const source = text.split("\n");
  const reader: Reader = { ...options, problems: [], entries: 0, names: new Map(), headings: new Set(), source };
  try {
    const { kind, drafts } = read(reader, text);
    // The first sheet can start nowhere else.
    drafts[0]?.guesses.delete("start");
    for (const draft of drafts) finish(reader, draft, kind === "erigor" ? "erigor" : options.ruleset);
    const { problems, headings } = reader;
    return { kind, drafts, problems, headings, source: kind === "erigor" ? [] : reader.source };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return nothingRead(error.problem);
  }
}
