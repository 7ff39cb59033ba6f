// People's own words for what our fields keep apart: `cone de 6 m`, `2d6 de fogo`, `3 usos por descanso`.
import { fieldAt, type DraftType } from "./fields/index.ts";
import type { Field } from "./fields/field.ts";

/** Each group is named for the key in `PATHS` whose value it holds. */
type Groups = Record<string, string | undefined>;

interface Phrase {
  pattern: RegExp;
  /** What the words say without spelling it out. */
  implies?: Groups;
}

const PATHS: Record<string, string> = {
  shape: "area.shape",
  size: "area.size",
  element: "damage.element",
  uses: "uses.max",
  per: "uses.per",
  targets: "targets",
};

const LONGEST_TEXT = 2000;
const SIZE = String.raw`(?<size>\d{1,4}(?:[.,]\d{1,2})?)[ -]?(?:m|metros?|meters?|metres?)`;
const SHAPE = "(?<shape>cone|linha|line|c[ií]rculo|circle)";
const AREA = "(?:(?:em|in) )?(?:(?:uma?|numa?|an?) )?(?:[aá]rea:? (?:de |em |of )?)?";
const RADIUS = " (?:de raio|radius)";
const PER = "(?: (?:por|a cada|per|each) | ?/ ?)(?<per>descanso|luta|combate|rest|fight|combat)";
const ELEMENT = String.raw`(?<element>\p{L}{3,20})`;
const DICE = String.raw`\dd\d{1,4}(?: ?[+-] ?(?:\d{1,4}|@\p{L}{1,20}))?`;
const DAMAGE = String.raw`(?:dano|damage):?`;

const words = (source: string): RegExp => new RegExp(String.raw`(?<![\p{L}\d@.,])${source}(?![\p{L}\d])`, "giu");
/** What stands before it stays in the text. */
const after = (before: string, source: string): RegExp =>
  new RegExp(String.raw`(?<=${before}) ${source}(?![\p{L}\d])`, "giu");

const PHRASES: Phrase[] = [
  { pattern: words(`${AREA}${SHAPE}(?::| de| of)? ${SIZE}(?:${RADIUS})?`) },
  { pattern: words(`${AREA}${SIZE} (?:em )?${SHAPE}`) },
  { pattern: words(`${AREA}${SIZE}${RADIUS}`), implies: { shape: "circle" } },
  // With nothing before it, a `raio` may be a bolt of lightning.
  { pattern: words(`(?:em um|num|[aá]rea:?) raio de ${SIZE}`), implies: { shape: "circle" } },
  { pattern: words(String.raw`(?:us[oe]s:? )?(?<uses>\d{1,3})(?: ?(?:x|usos?|vez|vezes|uses?|times?))?${PER}`) },
  { pattern: words(`(?:uma vez|um uso|once)${PER}`), implies: { uses: "1" } },
  { pattern: words(String.raw`(?:até |up to )?(?<targets>\d{1,3}) (?:alvos?|targets?)`) },
  { pattern: after(String.raw`${DAMAGE}(?: (?:${DICE}|\d{1,4}))?`, `(?:de |of )?${ELEMENT}`) },
  { pattern: after(String.raw`(?<!(?:cura|heals?):? \d{0,3})${DICE}`, `(?:de |of )?${ELEMENT}`) },
  { pattern: after(String.raw`\d`, `${ELEMENT}(?= damage)`) },
];

export interface Phrases {
  found: { field: Field; text: string }[];
  /** The text without them. */
  rest: string;
}

/** Null unless the type has each field, and each word is one of its options. A monster stands for its basic attack. */
function valuesOf(type: DraftType, groups: Groups): Phrases["found"] | null {
  const found: Phrases["found"] = [];
  for (const [name, text = ""] of Object.entries(groups)) {
    const field = fieldAt(type, (type === "monster" ? "basicAttack." : "") + PATHS[name]);
    if (!field || ("options" in field && !field.find(text)?.value)) return null;
    found.push({ field, text });
  }
  return found;
}

export function phrasesIn(type: DraftType, text: string): Phrases {
  const found: Phrases["found"] = [];
  let rest = text;
  if (text.length > LONGEST_TEXT || !/\d|vez|uso|once|dano|damage/i.test(text)) return { found, rest };
  for (const { pattern, implies } of PHRASES) {
    for (const { 0: phrase, groups } of rest.matchAll(pattern)) {
      const values = valuesOf(type, { ...implies, ...groups });
      if (!values) continue;
      found.push(...values);
      rest = rest.replace(phrase, "");
    }
  }
  return { found, rest: rest.trim() };
}
