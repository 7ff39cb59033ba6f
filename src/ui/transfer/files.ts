// From the files that the user picks to the text for the import window's box.
import { IMPORT_LIMITS, Unreadable } from "../../text/draft.ts";
import { currentDialect } from "./dialect.ts";

export const ACCEPTED_FILES = ".xlsx,.xlsm,.csv,.tsv,.txt,.md,.json";

/** A zip, and the container of older and of locked workbooks. A file's name may say anything. */
const WORKBOOK_SIGNATURES = [0x504b0304, 0xd0cf11e0];

async function isWorkbook(file: File): Promise<boolean> {
  const start = new DataView(await file.slice(0, 4).arrayBuffer());
  return start.byteLength === 4 && WORKBOOK_SIGNATURES.includes(start.getUint32(0));
}

/** Unlike `file.text()`, this also decodes the UTF-16 that Excel saves as "Unicode Text". */
async function decode(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => (typeof reader.result === "string" ? resolve(reader.result) : reject(reader.error));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function textOf(file: File): Promise<string> {
  if (!(await isWorkbook(file))) return decode(file);
  const { textOfWorkbook } = await import("../../text/workbook/read.ts");
  return textOfWorkbook(new Uint8Array(await file.arrayBuffer()), currentDialect());
}

/** Throws `Unreadable`, with the cause. */
export async function textOfFiles(files: readonly File[]): Promise<string> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > IMPORT_LIMITS.bytes)
    throw new Unreadable("AH.Files.tooLarge", IMPORT_LIMITS);
  const texts: string[] = [];
  let length = 0;
  for (const file of files) {
    const text = await textOf(file).catch((error: unknown) => {
      // It was moved after it was picked, or another program holds it.
      throw error instanceof DOMException ? new Unreadable("AH.Files.unavailable") : error;
    });
    texts.push(text);
    length += text.length;
    if (length > IMPORT_LIMITS.bytes) throw new Unreadable("AH.Transfer.problem.tooLarge", IMPORT_LIMITS);
  }
  // The other system exports an actor a file, so a party is several.
  const isParty = texts.length > 1 && texts.every((text) => text.startsWith("{"));
  return isParty ? `[${texts.join(",\n")}]` : texts.join("\n\n");
}
