// What the preview is drawn from: guesses, corrections and the account of lines.
import { expect, test } from "vitest";
import { accountOf } from "../../../src/text/account.ts";
import { readImport } from "../../../src/text/import.ts";
import { paragraphsOf, read } from "./support.ts";

const NARA = "Personagem: Nara\nForça: 4\nDestreza: 2\nInteligência: 1";
const guessesOf = (draft) => Object.fromEntries(draft.guesses);

function corrected(text: string, values: Record<string, Record<string, string>>, changes = {}) {
  const byKey = Object.entries(values).map(([name, own]) => [`1 ${name}`, new Map(Object.entries(own))] as const);
  return read(text, { ...changes, corrections: { values: new Map(byKey), starts: new Map() } });
}

function account(text: string) {
  const reading = readImport(text, { language: "en", ruleset: "combined", valueOf: () => undefined, paragraphsOf });
  return accountOf(reading).map(({ row, fate, shares }) =>
    [row, fate, ...shares.flatMap(({ paths, notes }) => [...paths, ...(notes ? ["notes"] : [])])].join(" "),
  );
}

test("a missing attribute is a guess until it is corrected, as a sheet's field would take it", () => {
  const path = "attributes.resistance.value";
  expect(guessesOf(read(NARA).drafts[0])).toEqual({ [path]: "missing" });
  const { drafts, entries } = corrected(NARA, { Nara: { [path]: " 5 " } });
  expect([guessesOf(drafts[0]), entries[0].system.attributes.resistance]).toEqual([{}, { value: 5 }]);
});

test("a correction that cannot be read is named, and leaves the guess", () => {
  const { drafts, problems } = corrected(NARA, { Nara: { "attributes.resistance.value": "cinco" } });
  expect([problems, drafts[0].guesses.size]).toEqual([["null notNumber"], 1]);
});

test("once the text gives a value, an earlier correction no longer counts", () => {
  const { drafts, entries } = corrected(`${NARA}\nResistência: 6`, { Nara: { "attributes.resistance.value": "5" } });
  expect([entries[0].system.attributes.resistance.value, drafts[0].corrected.size]).toEqual([6, 0]);
});

test("a row's guessed type can be corrected, and its cells are then read for that type", () => {
  const table = "Nome;Dano;Custo\nSopro;2d6;3\nNome;Quantidade\nCorda;2";
  expect(read(table).drafts.map(({ guesses }) => guesses.get("type"))).toEqual(["details", "details"]);
  const { drafts, entries } = corrected(table, { Corda: { type: "consumable" } });
  expect([drafts[1].guesses.has("type"), entries[1]]).toMatchObject([
    false,
    { type: "consumable", system: { quantity: 2 } },
  ]);
});

test("what was taken for an item can be made a note, or a skill, and a character a monster", () => {
  const text = `Nome: Nara\nForça: 4\nHabilidades:\nSonha alto (2d6)\nNadar +2`;
  const { entries } = corrected(text, {
    Nara: { type: "monster" },
    "Sonha alto": { type: "note" },
    Nadar: { type: "skill" },
  });
  expect(entries).toMatchObject([
    { type: "monster", items: [], system: { notes: "<p>Sonha alto: 2d6</p>", skills: [{ name: "Nadar", bonus: 2 }] } },
  ]);
});

test("a type that the table or the user states is no guess", () => {
  for (const { drafts } of [
    read("Nome;Tipo;Dano\nFaca;Arma;1d4"),
    read("Arma;Dano\nFaca;1d4"),
    read("Nome;Dano\nFaca;1d4", { type: "weapon" }),
  ]) {
    expect([drafts[0].type, drafts[0].guesses.has("type")]).toEqual(["weapon", false]);
  }
});

test.for([
  ["3", 3, undefined],
  ["1d4", 1, "average"],
  ["1d6+1", 2, "average"],
  ["2d6", 5, "average"],
] as const)("in d6 combat a damage of %s is a flat %i", ([formula, flat, guess]) => {
  const [weapon] = read(`Arma;Dano\nFaca;${formula}`, { ruleset: "d6" }).drafts;
  expect([weapon.values.get("damage.flat"), weapon.guesses.get("damage.flat")]).toEqual([flat, guess]);
});

test("each line of a sheet is accounted for", () => {
  expect(account("[hr]\nName: Nara\n\nSTR 4 DEX 2\nResistance: many\nNotes: She owes money.")).toEqual([
    "1 decoration",
    "2 read name",
    "4 read attributes.strength.value attributes.dexterity.value",
    "5 problem notes",
    "6 read notes",
  ]);
});

test("each row of a table is accounted for, by its number in the spreadsheet", () => {
  expect(account('My bestiary\nMonster;STR;Notes\nWolf;4;"Two\nlines"\n;;\nTotal;4;')).toEqual([
    "1 leftOut",
    "2 heading",
    "3 read name attributes.strength.value notes",
    "5 problem",
  ]);
});

test.for([
  ["1d6x2", "explodes"],
  ["2d6x", undefined],
  ["6d10x2>=9", undefined],
] as const)("a damage of %s is marked only if its x may mean times", ([formula, guess]) => {
  const [weapon] = read(`Arma;Dano\nFaca;${formula}`).drafts;
  expect([weapon.values.get("damage.formula"), weapon.guesses.get("damage.formula")]).toEqual([formula, guess]);
});
