import { expect, onTestFinished, test } from "vitest";
import { CONDITIONS, ELEMENTS } from "../../../src/rules/index.ts";
import { blankDraft } from "../../../src/text/draft.ts";
import { refreshFields } from "../../../src/text/fields/index.ts";
import { shownValues } from "../../../src/text/sheet/write.ts";
import { translateOthersWith } from "../../../src/text/words.ts";
import { read, unaccounted } from "./support.ts";

const HEAD = "Nome: Ana\nFOR 3 DES 3 INT 3 RES 3\n";
const DIALECT = { language: "pt-BR", ruleset: "combined" } as const;
const fire = { formula: "2d6", element: "fire" };
const cone = { shape: "cone", size: 6 };
const byRest = { max: 3, per: "rest" };

test.each<[string, object]>([
  [
    "Habilidade: Sopro (cone de 6 m; dano 2d6 de fogo; 3 usos por descanso)",
    { area: cone, damage: fire, uses: byRest },
  ],
  ["Habilidades\n- Sopro: 2d6 de dano de fogo, cone de 6 m, 3x/descanso", { area: cone, damage: fire, uses: byRest }],
  [
    "Habilidades\nSopro\nÁrea: cone de 6 m\nDano: 2d6 de fogo\nUsos: 3 por descanso",
    { area: cone, damage: fire, uses: byRest },
  ],
  ["Ability: Breath (2d6 fire damage, 6 m cone, once per fight)", { area: cone, damage: fire, uses: { max: 1 } }],
  ["Habilidade: Chuva (2d6; até 3 alvos; alcance 10 m)", { targets: 3, range: 10 }],
  ["Consumível: Bomba (2d6 de fogo; 3 m de raio)", { use: "attack", damage: fire, area: { shape: "circle", size: 3 } }],
  ["Arma: Trabuco (1d8; munição: Chumbo)", { kind: "ranged", ammunition: "Chumbo", range: null }],
  ["Habilidade: Bênção (cura 1d6)", { use: "support", range: null }],
])("%s", (typed, system) => {
  const result = read(HEAD + typed);
  expect([result.problems, unaccounted(result)]).toEqual([[], []]);
  expect(result.entries[0]?.items).toMatchObject([{ system: { ...system, description: "" } }]);
});

test("an area's size is not taken for a range, nor its shape's word for an element", () => {
  const [item] = read(`${HEAD}Habilidade: Clarão (cura 1d6; 3 m de raio)`).entries[0]?.items ?? [];
  expect([item?.system.range, item?.system.damage]).toEqual([null, undefined]);
});

test("a table's cells take the same words", () => {
  const { entries, problems } = read("Habilidade;Dano;Área;Usos\nSopro;2d6 de fogo;cone de 6 m;3 por descanso");
  expect([problems, entries]).toMatchObject([[], [{ system: { damage: fire, area: cone, uses: byRest } }]]);
});

test("weaknesses and immunities are read from a sentence, and add up", () => {
  const { entries, problems } = read(
    `${HEAD}Imune a veneno e a fogo, fraco contra água.\nImunidades: luz\nResistência a raio`,
  );
  expect(problems).toEqual([]);
  expect(entries[0]?.system).toMatchObject({
    immune: ["poisoned", "fire", "light"],
    weak: ["water"],
    resistant: ["lightning"],
  });
});

test.each(["Imune a fogo e gelo", "Arma: Lança (1d6; Elemento: gelo)"])("an unknown element is named: %s", (typed) => {
  expect(read(HEAD + typed).reading.problems).toMatchObject([
    { key: "AH.Transfer.problem.notOption", data: { value: "gelo" }, kept: true },
  ]);
});

test("a module's element is written and read by its name", () => {
  ELEMENTS["ice"] = { label: "MODULE.ice" };
  translateOthersWith((key) => (key === "MODULE.ice" ? "Gelo" : key));
  refreshFields();
  onTestFinished(() => {
    delete ELEMENTS["ice"];
    refreshFields();
  });
  const [ana] = read(`${HEAD}Imune a gelo`).drafts;
  expect(ana?.values.get("immune")).toEqual(["ice"]);
  expect(shownValues(ana!, DIALECT).map(({ text }) => text)).toContain("Gelo");
});

test("so is its condition, in an immunity and in a cure", () => {
  CONDITIONS["frozen"] = { label: "Congelado", also: ["gelado"] };
  refreshFields();
  onTestFinished(() => {
    delete CONDITIONS["frozen"];
    refreshFields();
  });
  const { drafts, entries } = read(`${HEAD}Imune a gelado\nHabilidade: Degelo (Uso: Suporte; Remove: Congelado)`);
  expect([drafts[0]?.values.get("immune"), entries[0]?.items[0]?.system.cures]).toEqual([["frozen"], ["frozen"]]);
  expect(shownValues(drafts[0]!, DIALECT).map(({ text }) => text)).toContain("Congelado");
});

test("a copy says nothing of a blank range or number of targets, as those of format 1 did not", () => {
  const values = new Map(Object.entries({ use: "support", range: null, targets: null }));
  const shown = shownValues({ ...blankDraft("ability", "Aboio"), values }, DIALECT);
  expect(shown.map(({ field }) => field.path)).toEqual(["use", "cost"]);
  const copied =
    "Tipo: Personagem\nHabilidade: Aboio (Uso: Suporte; Custo: 2)\nConsumível: Chá (Cura: 1d6; Quantidade: 2)";
  const items = read(`${HEAD}${copied}\nPoção: Mel (Cura: 2; Qtd: 1)`).entries[0]?.items;
  expect(items?.map(({ system }) => system.targets)).toEqual([null, null, undefined]);
});
