import { plainDocumentOf } from "../../../src/text/plain-document.ts";
import { accountOf } from "../../../src/text/account.ts";
import type { ImportOptions } from "../../../src/text/draft.ts";
import { isActorType } from "../../../src/text/fields/index.ts";
import { readImport } from "../../../src/text/import.ts";

export const seeded = (numRuns: number) => ({ seed: 20270102, numRuns });

/** Enough for the paragraphs that the readers write. */
export const paragraphsOf = (html: string) =>
  [...html.matchAll(/<p>(.*?)<\/p>/gs)].map(([, text = ""]) =>
    text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"),
  );

export function read(text: string, changes: Partial<ImportOptions> = {}) {
  const valueOf = (name: string) => (name === "forca" ? 3 : undefined);
  const options: ImportOptions = { language: "pt-BR", ruleset: "combined", valueOf, paragraphsOf, ...changes };
  const reading = readImport(text, options);
  const { kind, drafts, problems, headings } = reading;
  return {
    reading,
    kind,
    drafts,
    headings,
    entries: drafts.map((draft) => plainDocumentOf(draft)),
    /** As `row cause`. */
    problems: problems.map(({ row, key }) => `${row} ${key.split(".").at(-1)}`),
  };
}

export const attributes = (values: Record<string, number>) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

/** The lines with a word or a number in them that the preview could say nothing about. */
export function unaccounted({ reading }: ReturnType<typeof read>): string[] {
  // The preview takes a sheet's first line for its name's. Here only a line that gave the name counts.
  const drafts = reading.drafts.map((draft) => (isActorType(draft.type) ? { ...draft, row: null } : draft));
  return accountOf({ ...reading, drafts }).flatMap(({ text, fate }) => (fate === "leftOut" ? text : []));
}
