import { expect, test } from "vitest";
import { attributes, read } from "./support.ts";

const atributos = {
  porte: { valor: 7, mod: 0 },
  destreza: { valor: 6 },
  intelecto: { valor: 4 },
  espirito: { valor: 8 },
};
const exported = (type: string, system: object, items: object[] = []) =>
  JSON.stringify({ name: "Iara", type, system: { atributos, ...system }, items });
const readErigor = (json: string) => read(json, { ruleset: "erigor" });

test("a character comes with its numbers, its gear and its abilities; the rest goes into the notes", () => {
  const system = {
    biography: "<p>Veio do rio.</p>",
    nivel: 3,
    race: "Elfa",
    caminho: "Água",
    idade: "<i>19</i>",
    status: 0,
    riqueza: { g: 750 },
    energias: { pv: { valor: 61, max: 90 }, karma: { valor: 20, max: 50 } },
    estatisticasCombate: { defesa: 10 },
    combates: { distancia: { nivel: 3, mira: 0, total: 1 } },
    equipamentosManuais: {
      arma1: { nome: "Lança", dano: "1d10+2", rapidez: "-1", anotacoes: "de freixo" },
      arma2: { nome: "", dano: "", rapidez: "" },
      armadura: { nome: "Couro", protecao: "2", rapidez: "" },
    },
    habilidadesManuais: { h1: "Maré: empurra todos", h2: "" },
  };
  const items = [
    { name: "Nadar", type: "pericia", system: { atributoRelacionado: "porte", graduacao: 2 } },
    {
      name: "Onda",
      type: "habilidade",
      system: { custo: "5", tipoAcao: "ataque", resistenciaTestada: "defesaEspiritual", alvoHabilidade: "um" },
    },
  ];
  const { kind, entries, problems } = readErigor(exported("personagem", system, items));
  expect([kind, problems]).toEqual(["erigor", []]);
  expect(entries[0]).toMatchObject({
    type: "character",
    system: {
      attributes: attributes({ strength: 7, dexterity: 6, intelligence: 4, spirit: 8 }),
      hp: { value: 61 },
      sp: { value: 20 },
      ranks: { ranged: 3 },
      details: { level: 3, race: "Elfa", path: "Água", money: 750 },
      skills: [{ name: "Nadar", attribute: "strength", bonus: 2 }],
      notes: "<p>Veio do rio.</p><p>idade: &lt;i&gt;19&lt;/i&gt;</p>",
    },
    items: [
      {
        name: "Lança",
        system: { damage: { formula: "1d10+2" }, speed: -1, equipped: true, description: "<p>de freixo</p>" },
      },
      { name: "Couro", type: "armor", system: { protection: 2, equipped: true } },
      { name: "Maré", type: "ability", system: { description: "<p>Maré: empurra todos</p>" } },
      {
        name: "Onda",
        system: { cost: 5, use: "attack", against: "spiritDefense", description: "<p>alvoHabilidade: um</p>" },
      },
    ],
  });
  // 90 PV is the automatic value, and 50 Karma is what their export holds when it was never set.
  expect(entries[0]?.system.stats).toBeUndefined();
});

test("an npc's own PV, Defesa and movement become overrides, unless they were never set", () => {
  const rest = { energias: { pv: { valor: 33, max: 50 } }, estatisticasCombate: { defesa: 10 } };
  const [set] = readErigor(
    exported("npc", { ...rest, pv: { valor: 18, max: 24 }, defesaNpc: 13, movimento: 9 }),
  ).entries;
  expect(set).toMatchObject({ type: "monster", system: { hp: { value: 18 }, notes: "" } });
  expect(set?.system.stats).toEqual({ hp: { override: 24 }, defense: { override: 13 }, movement: { override: 9 } });
  const [unset] = readErigor(
    exported("npc", { ...rest, pv: { valor: 10, max: 10 }, defesaNpc: 10, movimento: 6 }),
  ).entries;
  expect([unset?.system.hp, unset?.system.stats]).toEqual([{ value: 33 }, undefined]);
});

test("an npc's untouched 6 m is no override, whatever her Destreza", () => {
  const { entries } = readErigor(exported("npc", { atributos: { destreza: { valor: 9 } }, movimento: 6 }));
  expect(entries[0]?.system.stats).toBeUndefined();
});

test("other JSON, damaged JSON and another ruleset each get their message", () => {
  expect(readErigor(`[${exported("tropa", {})}, ${exported("npc", {})}]`)).toMatchObject({
    entries: [{ type: "monster" }],
    problems: ["null notErigor"],
  });
  expect(readErigor('{"name": ').problems).toEqual(["null badJson"]);
  expect(read(exported("npc", {})).problems).toEqual(["null otherRuleset"]);
});

test("ranges, areas, ammunition, charges, elements and weaknesses come too", () => {
  const items = [
    { name: "Arco longo", type: "arma", system: { tipoArma: "distancia", alcanceNormal: 30, tipoDano: "Fogo" } },
    { name: "Flechas", type: "municao", system: { tipoParaArma: "arco", quantidade: 10 } },
    { name: "Bomba", type: "consumivel", system: { areaEfeito: "3 m de raio" } },
    { name: "Sopro", type: "habilidade", system: { alcanceHabilidade: "10 m", alvoHabilidade: "2 alvos" } },
    { name: "Varinha", type: "itemMagico", system: { cargas: { valor: 1, max: 3, recarga: "por combate" } } },
    { name: "Faca", type: "arma", system: { tipoDano: "fisico" } },
  ];
  const { entries, problems } = readErigor(exported("npc", { fracoContra: "Água e luz", forteContra: "fogo" }, items));
  expect(problems).toEqual([]);
  expect(entries[0]).toMatchObject({
    system: { weak: ["water", "light"], resistant: ["fire"] },
    items: [
      { system: { kind: "ranged", range: 30, damage: { element: "fire" }, ammunition: "Flechas" } },
      { type: "gear", system: { quantity: 10 } },
      { system: { area: { shape: "circle", size: 3 } } },
      { system: { range: 10, targets: 2 } },
      { type: "ability", system: { uses: { value: 1, max: 3, per: "fight" } } },
      { system: { description: "<p>tipoDano: fisico</p>" } },
    ],
  });
});
