// What became of each line. It is worked out from the drafts, so a line that a reader dropped shows as left out.
import type { Draft } from "./draft.ts";
import type { Import } from "./import.ts";
import { isDecoration } from "./sheet/lines.ts";

/** What one line gave to one actor or item. */
export interface Share {
  draft: Draft;
  /** The paths of its values; "name" and "type" too. */
  paths: string[];
  notes: boolean;
}

export interface LineAccount {
  row: number;
  text: string;
  shares: Share[];
  /** "problem" whenever any of it was not understood. */
  fate: "read" | "problem" | "heading" | "decoration" | "leftOut";
}

export function withParts(drafts: readonly Draft[]): Draft[] {
  return drafts.flatMap((draft) => [draft, ...withParts(draft.items)]);
}

function sharesByRow(drafts: readonly Draft[]): Map<number, Map<Draft, Share>> {
  const byRow = new Map<number, Map<Draft, Share>>();
  function shareOf(row: number, draft: Draft): Share {
    const shares = byRow.get(row) ?? new Map<Draft, Share>();
    const share = shares.get(draft) ?? { draft, paths: [], notes: false };
    byRow.set(row, shares.set(draft, share));
    return share;
  }
  for (const draft of withParts(drafts)) {
    const nameRow = draft.rows.get("name") ?? draft.row;
    if (nameRow !== null) shareOf(nameRow, draft).paths.push("name");
    for (const [path, row] of draft.rows) if (path !== "name") shareOf(row, draft).paths.push(path);
    for (const row of draft.noteRows) shareOf(row, draft).notes = true;
  }
  return byRow;
}

/** Every line but the blank ones, in order. */
export function accountOf({ drafts, problems, headings, source }: Import): LineAccount[] {
  const byRow = sharesByRow(drafts);
  const troubled = new Set(problems.map(({ row }) => row));
  function fateOf(row: number, text: string): LineAccount["fate"] {
    if (troubled.has(row)) return "problem";
    if (byRow.has(row)) return "read";
    if (headings.has(row)) return "heading";
    return isDecoration(text) ? "decoration" : "leftOut";
  }
  return source.flatMap((text, index) => {
    const row = index + 1;
    return text.trim() ? { row, text, shares: [...(byRow.get(row)?.values() ?? [])], fate: fateOf(row, text) } : [];
  });
}
