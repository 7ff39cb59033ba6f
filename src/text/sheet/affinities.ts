// A line that says in its own words what harms an actor: `Imune a veneno, fraco contra fogo e luz`.
import { AFFINITIES } from "../../rules/index.ts";
import { fieldAt } from "../fields/index.ts";
import { restore } from "../literal.ts";
import { LONGEST_LINE, type Pair } from "./pairs.ts";

const WEAK = "frac[oa]|fraqueza|vulner[aá]vel|vulnerabilidade|weak|weakness|vulnerable";
const RESISTANT = "resistente|resist[eê]ncia|resistant|resistance";
const IMMUNE = "imune|imunidade|immune|immunity";
const OPENING = new RegExp(
  `(?:^|[,;.|] | e | and )(?<label>(?:(?<weak>${WEAK})|(?<resistant>${RESISTANT})|(?<immune>${IMMUNE})) (?:a|à|ao|contra|to|against)):? `,
  "giu",
);

/** None unless the whole line is of this kind. */
export function affinitiesIn(line: string): Pair[] {
  const openings = line.length > LONGEST_LINE ? [] : [...line.matchAll(OPENING)];
  const pairs = openings.flatMap(({ 0: opening, index, groups = {} }, position) => {
    const field = fieldAt("character", AFFINITIES.find((name) => groups[name]) ?? "");
    const text = line.slice(index + opening.length, openings[position + 1]?.index).replace(/[,.]$/, "");
    return field ? { field, label: groups["label"] ?? "", text, doubtful: false } : [];
  });
  const isWhole = openings[0]?.index === 0 && pairs.every(({ text }) => !/[\d:(]/.test(text));
  return isWhole ? pairs.map((pair) => ({ ...pair, text: restore(pair.text) })) : [];
}
