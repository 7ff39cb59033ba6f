import { parse } from "@bbob/parser";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { ATTRIBUTES, POOLS, PROFILES, RULESETS, STATS, type Ruleset } from "../../../src/rules/index.ts";
import { withParts } from "../../../src/text/account.ts";
import { blankDraft, type Draft } from "../../../src/text/draft.ts";
import { plainDocumentOf, valueAt } from "../../../src/text/plain-document.ts";
import type { Value } from "../../../src/fields/description.ts";
import { attributePath, canBeCleared, labelOf, statPath, type Field } from "../../../src/text/fields/field.ts";
import { ACTOR_TYPES, FIELDS, ITEM_TYPES, typeName, type DraftType } from "../../../src/text/fields/index.ts";
import { tidy } from "../../../src/text/literal.ts";
import { writeMarkup } from "../../../src/text/markup.ts";
import { MARKUPS } from "../../../src/text/markups.ts";
import { isUnusedDefault } from "../../../src/text/reach.ts";
import { draftOf, writeSheet } from "../../../src/text/sheet/write.ts";
import { writeValue } from "../../../src/text/values.ts";
import { LANGUAGES } from "../../../src/text/words.ts";
import { forumHtml } from "../../support/forum.ts";
import { paragraphsOf, read, seeded, unaccounted } from "./support.ts";

const PIECES = [
  ...Array.from("\\`*_~[]<>#|&@;,:=()-+.!/–—·•\"' 13xé💥"),
  " ",
  " ",
  "Ana",
  "[b]",
  "[/quote]",
  "[url=x]",
  "**",
  "Força: 9",
  "FOR 2",
  "Nome",
  "Notas",
  "1d6",
  " - ",
  "x3",
  "n/a",
  "nenhum",
  "http://a_b",
  "www.a.io",
  "&amp;",
  "<b>",
  "---",
  "¶ ",
];
const userText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => tidy(pieces.join("")))
  .filter(Boolean);

function valueOf(field: Field): fc.Arbitrary<Value> {
  if (field.kind === "text") return userText;
  if (field.kind === "number") {
    // Larger gear would push an automatic stat past what can be typed.
    const upTo = (size: number) => fc.integer({ min: Math.max(field.min, -size), max: Math.min(field.max, size) });
    const whole = fc.oneof(upTo(15), upTo(2000));
    const number = field.whole ? whole : fc.integer({ min: 0, max: 20_000 }).map((thousandths) => thousandths / 1000);
    return canBeCleared(field) ? fc.option(number) : number;
  }
  if (!("options" in field))
    return fc.constantFrom("", "3", "1d6", "2d6 - 1", "max(1, 1d4*2) * 1.5", "1d8 [fogo] + @forca", "-1 + 1d6");
  const values = field.options.map(({ value }) => value);
  return field.kind === "choice" ? fc.constantFrom(...values) : fc.subarray(values.map(String));
}

function drafts(type: DraftType, items: fc.Arbitrary<Draft[]> = fc.constant([])): fc.Arbitrary<Draft> {
  const values = fc.record(Object.fromEntries(FIELDS[type].map((field) => [field.path, valueOf(field)])), {
    requiredKeys: [],
  });
  const notes = ["skill", "trait", "effect"].includes(type) ? fc.constant([]) : fc.array(userText, { maxLength: 3 });
  return fc.record({ name: userText, values, notes, items }).map((parts) => ({
    ...blankDraft(type, parts.name),
    ...parts,
    values: new Map(Object.entries(parts.values) as [string, Value][]),
  }));
}

const effects = fc.array(drafts("effect"), { maxLength: 1 });
const items = fc.array(fc.oneof(drafts("skill"), drafts("trait"), ...ITEM_TYPES.map((type) => drafts(type, effects))), {
  maxLength: 4,
});
const belongings = fc.tuple(effects, items).map((lists) => lists.flat());
const actors = fc.oneof(...ACTOR_TYPES.map((type) => drafts(type, belongings)));

/** In stored data a missing range is a blank one, so those that a draft leaves out get the schema's. */
function withDefaults(draft: Draft): Draft {
  const defaults = FIELDS[draft.type].filter(canBeCleared).map(({ path, initial }) => [path, initial] as const);
  return { ...draft, values: new Map([...defaults, ...draft.values]), items: draft.items.map(withDefaults) };
}

/** As Foundry would store it: every field filled in. */
function stored(draft: Draft, ruleset: Ruleset): Draft {
  const created = draftOf(plainDocumentOf(withDefaults(draft)), paragraphsOf);
  const filled = (each: Draft): Draft => {
    const initial = (path: string) => (path.startsWith("attributes.") ? PROFILES[ruleset].startingAttribute : null);
    const values = FIELDS[each.type].map(({ path }) => [path, valueAt(each, path) ?? initial(path)] as const);
    const all = [...each.values, ...values].filter(([path]) => !isUnusedDefault(each, path));
    return { ...each, values: new Map(all), items: each.items.map(filled) };
  };
  return filled(created);
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };

/** What selecting the forum's page gives. */
const pageText = (html: string) =>
  html
    .replaceAll(/<(?:br|\/?p|\/?blockquote)>/g, "\n")
    .replaceAll(/<[^>]*>/g, "")
    .replaceAll(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);

const NUMBER_PATHS = [...ATTRIBUTES.map(attributePath), ...STATS.map(statPath)];
const totals = fc.array(fc.tuple(fc.constantFrom(...NUMBER_PATHS), fc.nat(40))).map((pairs) => new Map(pairs));

test.each(
  RULESETS.flatMap((ruleset) =>
    LANGUAGES.flatMap((language) => MARKUPS.map((markup) => ({ ruleset, language, markup }))),
  ),
)("a copied party imports back the same, also once posted: $ruleset, $language, $markup", ({ markup, ...dialect }) => {
  const parties = fc.array(actors, { minLength: 1, maxLength: 2 });
  const property = fc.property(parties, fc.nat(30), totals, (party, left, totals) => {
    const originals = party.map((actor) => stored(actor, dialect.ruleset));
    for (const actor of originals) for (const pool of POOLS) actor.values.set(`${pool}.value`, left);
    const copy = originals.map((actor) => writeMarkup(writeSheet(actor, dialect, totals), markup)).join("\n\n");
    for (const text of [copy, pageText(forumHtml(copy, markup))]) {
      const back = read(text, dialect);
      expect(back.problems, text).toEqual([]);
      const guesses = withParts(back.drafts).flatMap((draft) => [...draft.guesses.keys()]);
      expect([guesses, unaccounted(back)], text).toEqual([[], []]);
      expect(
        back.drafts.map((actor) => stored(actor, dialect.ruleset)),
        text,
      ).toEqual(originals);
    }
  });
  fc.assert(property, seeded(40));
});

// A workbook is read as a table.
test.each(LANGUAGES)("a table can have a column for every field: %s", (language) => {
  const dialect = { language, ruleset: "erigor" } as const;
  const property = fc.property(fc.oneof(...[...ACTOR_TYPES, ...ITEM_TYPES].map((type) => drafts(type))), (draft) => {
    // Users' text has its own tests, and a stat at its automatic value is no override.
    const fields = FIELDS[draft.type].filter(
      ({ path, kind }) => draft.values.has(path) && kind !== "text" && !path.startsWith("stats."),
    );
    const text = Papa.unparse([
      ["Nome", "Tipo", ...fields.map((field) => labelOf(field, dialect))],
      [
        "Ana",
        typeName(draft.type, dialect),
        ...fields.map((field) => writeValue(field, valueAt(draft, field.path), dialect)),
      ],
    ]);
    const { drafts, problems } = read(text, dialect);
    expect(problems, text).toEqual([]);
    for (const { path } of fields)
      expect(drafts[0]?.values.get(path), `${path} in ${text}`).toEqual(valueAt(draft, path));
  });
  fc.assert(property, seeded(100));
});

const ENGLISH = { language: "en", ruleset: "combined" } as const;

function hero(values: Record<string, Value>, more: Partial<Draft> = {}): Draft {
  const draft = { ...blankDraft("character", "Ana"), values: new Map(Object.entries(values)), ...more };
  return stored(draft, "combined");
}

test("a copy shows each total, and says what it is without effects", () => {
  const ana = hero({ "attributes.strength.value": 3, "stats.sp.override": 10, "sp.value": 15 });
  const totals = new Map([
    ["attributes.strength.value", 5],
    ["attributes.dexterity.value", 3],
    ["stats.sp.override", 15],
    ["stats.extraActions.override", 1],
  ]);
  const text = pageText(forumHtml(writeMarkup(writeSheet(ana, ENGLISH, totals), "bbcode"), "bbcode"));
  expect(text).toContain("Strength: 5 (without effects 3) · Dexterity: 3 ·");
  expect(text).toContain("SP: 15/15 (without effects 10)");
  expect(text).toContain("Extra actions: 1 (without effects 0)");
});

test.each(MARKUPS)("an ordinary sheet survives a forum that drops invisible characters: %s", (markup) => {
  const entry = (type: DraftType, values: Record<string, Value>, notes: string[] = []): Draft => ({
    ...blankDraft(type, "Mau-olhado"),
    values: new Map(Object.entries(values)),
    notes,
  });
  const items = [
    entry("effect", { "bonuses.strength": -1, statuses: ["prone", "poisoned"] }),
    entry("weapon", { "damage.formula": "2d6 - 1" }, ["Dano: 9d6", "Era do avô."]),
  ];
  const ana = hero({ "hp.value": 9, "sp.value": 0 }, { items, notes: ["Nome: Bia", "Força: 9"] });
  const posted = pageText(forumHtml(writeMarkup(writeSheet(ana, ENGLISH), markup), markup));
  const back = read(posted.replaceAll("\u200b", ""), ENGLISH);
  expect(back.drafts.map((actor) => stored(actor, "combined"))).toEqual([ana]);
});

const linesIn = (html: string) => pageText(html).split("\n").map(tidy).filter(Boolean);

test("users' text stays text in Markdown", () => {
  const property = fc.property(userText, (text) => {
    const blocks = [[{ text }], [{ text, forImport: true }], { quote: [text, text] }];
    const html = forumHtml(writeMarkup(blocks, "markdown"), "markdown");
    expect(html.match(/<[^>]*>/g)?.join("")).toBe("<p><br></p><blockquote><p><br></p></blockquote>");
    expect(linesIn(html)).toEqual([text, text, `¶ ${text}`, `¶ ${text}`]);
  });
  fc.assert(property, seeded(1000));
});

test("BBCode is well formed, and users' text stays text in it", () => {
  const property = fc.property(userText, (text) => {
    const written = writeMarkup([[{ text, style: "bold" }], [{ text }], { quote: [text] }], "bbcode");
    const errors: unknown[] = [];
    const tree = parse(written, { onError: (error) => errors.push(error) });
    expect(errors).toEqual([]);
    expect(tree.flatMap((node) => (typeof node === "object" ? node.tag : []))).toEqual(["b", "quote"]);
    const shown = text.replaceAll("[", "［").replaceAll("]", "］");
    expect(linesIn(forumHtml(written, "bbcode"))).toEqual([shown, shown, `¶ ${shown}`]);
  });
  fc.assert(property, seeded(500));
});
