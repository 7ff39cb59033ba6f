// Takes the BBCode and Markdown off pasted text, and notes what they said about each line.
import { checkRows } from "../draft.ts";
import { protectEscaped, tidy } from "../literal.ts";

export interface Line {
  row: number;
  /** Without bullets or ornaments, and with its escaped characters still protected. */
  text: string;
  /** The same, with them. */
  prose: string;
  bulleted: boolean;
  quoted: boolean;
  /** It follows a blank line or a rule. */
  opensBlock: boolean;
}

const TAGS =
  "b|i|u|s|strike|color|size|font|center|centre|left|right|justify|align|indent|h[1-6]|heading|hr|br|quote|spoiler|hide|code|list|ul|ol|li|url|img|table|tr|td|th";
const TAG = new RegExp(String.raw`\[/?(?:${TAGS})(?:[= ][^[\]]{0,300})?\]`, "gi");
const EMPHASIS = /(?<![\p{L}\d])([*_])([^*_\s](?:[^*_]{0,200}[^*_\s])?)\1(?![\p{L}\d])/gu;
/** Whatever stands before the first word or number, but for a number's own sign or bracket. */
const OPENING = /^(?:(?![+−-]\d|\([x×]?\d)[^\p{L}\p{Nd}\ufdd0-\ufdef]){0,80}(?:\d{1,3}[.)º°] )?/u;
const CLOSING = /(?<![\p{S}\p{M} ])(?: [.:]{2,9}|[\p{S}\p{M} *_#•·«»-]){1,80}$/u;
const RULE = /^[-=_*~#|: –—─═]*$/;
const WORDLESS = /^[^\p{L}\p{Nd}\ufdd0-\ufdef]*$/u;

/** Nothing but marks and BBCode tags. */
export function isDecoration(text: string): boolean {
  return !/[\p{L}\d]/u.test(text.replaceAll(TAG, ""));
}

function withoutMarkup(source: string): string {
  const bare = source
    .replaceAll(/\[\/t[dh]\]/gi, "\t")
    .replaceAll(TAG, "")
    .replaceAll(/\*\*|__|~~|`|\|\|/g, "")
    .replaceAll(EMPHASIS, "$2");
  // Two cells of a table are a label and its value.
  return tidy(bare.trim().replace(/^([^\t:]+)\t(?=[^\t]+$)/, "$1: "));
}

export function linesOf(pasted: string): Line[] {
  const lines: Line[] = [];
  let opensBlock = true;
  let inQuote = false;
  for (const [index, typed] of protectEscaped(pasted).split("\n").entries()) {
    if (/^>[> ]*$/.test(typed)) continue;
    if (!inQuote && !typed.includes(">") && WORDLESS.test(typed)) {
      opensBlock = true;
      continue;
    }
    inQuote ||= /\[quote\b/i.test(typed);
    const quoted = inQuote || typed.trimStart().startsWith(">");
    inQuote &&= !/\[\/quote\]/i.test(typed);
    for (const [position, part] of typed.split(/\[\*\]|\[li\]/i).entries()) {
      const prose = withoutMarkup(part).replace(/^(?:> ?){0,9}(?:#{1,6} )?/, "");
      if ((quoted ? RULE : WORDLESS).test(prose)) {
        opensBlock ||= prose !== "" || typed.trim() === "" || /\[hr\]/i.test(part);
        continue;
      }
      const opened = prose.replace(OPENING, "");
      // Ornaments come in pairs. A symbol at the end alone may be part of a name.
      const text = opened === prose ? prose : opened.replace(CLOSING, "");
      checkRows(
        lines.push({ row: index + 1, text, prose, bulleted: position > 0 || text !== prose, quoted, opensBlock }),
      );
      opensBlock = false;
    }
  }
  return lines;
}
