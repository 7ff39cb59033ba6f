// Sheets as people decorate and type them, with what is read plainly and what is marked.
import { expect, test } from "vitest";
import type { Draft, ImportOptions } from "../../../src/text/draft.ts";
import { attributes, read, unaccounted } from "./support.ts";

const SCORES = "Força: 4\nDestreza: 2\nInteligência: 1\nResistência: 5\n";
const NARA = `Nome: Nara\n${SCORES}`;
const HERS = { attributes: attributes({ strength: 4, dexterity: 2, intelligence: 1, resistance: 5 }) };

function readAll(text: string, options?: Partial<ImportOptions>) {
  const result = read(text, options);
  expect(unaccounted(result)).toEqual([]);
  return result;
}

/** A guess ends in a question mark. */
const summary = ({ name, type, values, guesses }: Draft) =>
  [
    `${name}: ${type}${guesses.has("type") ? "?" : ""}`,
    ...[...values]
      .filter(([path]) => path !== "equipped")
      .map(([path, value]) => `${path} ${String(value)}${guesses.has(path) ? "?" : ""}`)
      .toSorted(),
  ].join(", ");

test.each([
  ["Nome: Nara\nObs: reparti os doze pontos.\nForça → 4\nDestreza → 2\nInteligência → 1\nResistência → 5", []],
  ["Nome: Nara\nForça: 4\nDestreza: 2\nInteligência:\n1\nResistência:\n5", []],
  [`{Ficha} Nara\n\n${NARA}`, ["1 unknownLine"]],
  [`Nara\n${SCORES}Afinidades: gelo, fogo, terra`, ["6 unknownLine"]],
  [`${NARA}fogo, água, terra`, ["6 unknownLine"]],
  [`Nome: Nara\nBuild: 12\n${SCORES}`, ["2 unknownLine"]],
  [`${NARA}Habilidade: 2`, ["6 unknownLine"]],
  ["Nome; Nara\n★ Força ~ 4 ★\n【Destreza】 2\n» Inteligência: [1]\n.:: Resistência => 5 ::.", []],
  [
    "Nome: Nara | Idade: 20\nSorte 3 FOR 4 CAR 1 DES 2\nSexo: F, INT: 1, RES: 5",
    ["1", "2", "2", "3"].map((row) => `${row} unknownLine`),
  ],
  [
    `${NARA}\nTreino\nForça: é o que mais treina\nBônus de Força: 2\nForça 2 vezes maior`,
    ["7 unknownLine", "8 notNumber", "9 unknownLine", "10 unknownLine", "10 unknownLine"],
  ],
])("one character with her attributes and no item: %j", (text, problems) => {
  const result = readAll(text);
  expect(result).toMatchObject({ problems, entries: [{ name: "Nara", type: "character", system: HERS, items: [] }] });
  expect([...(result.drafts[0]?.guesses.keys() ?? [])].filter((path) => path.startsWith("attributes"))).toEqual([]);
});

test.each([
  ["\nMagias\nFaísca\n\nCusto: 2 SP\n\nUma centelha salta dos dedos até o alvo.", ["Faísca: ability, cost 2"]],
  [
    "Magias:\nCurar ferimentos (cura 2d4; 2 SP)\nBola de fogo (2d6 de dano; custa 3 SP)\nInventário:\nPoção de cura (2d6) x2",
    [
      "Curar ferimentos: ability, cost 2, healing 2d4, range null, use support?",
      "Bola de fogo: ability, cost 3, damage.formula 2d6, kind spiritual?, range null, use attack?",
      "Poção de cura: consumable?, healing 2d6?, quantity 2",
    ],
  ],
  [
    "Armas: Arco longo (1d8), Besta (1d8; 20 m), Espada (+3 de dano)\nArmaduras: Peitoral (+4 de proteção)\nPerícias: Furtividade +2, Atletismo 4",
    [
      "Arco longo: weapon, damage.formula 1d8, kind ranged?, range null",
      "Besta: weapon, damage.formula 1d8, kind ranged?, range 20",
      "Espada: weapon, damage.flat 3, damage.formula 1d6+3?, kind melee?",
      "Peitoral: armor, protection 4",
      "Furtividade: skill, bonus 2",
      "Atletismo: skill, bonus 4",
    ],
  ],
  [
    "Habilidades:\nGolpe (1d6)\nEfeito: derruba o alvo\nRaio (2d6; 3 SP)\n- Cura: 2d6 (3 SP)",
    [
      "Golpe: ability, damage.formula 1d6?, use attack?",
      "Raio: ability, cost 3, damage.formula 2d6?, kind spiritual?, range null, use attack?",
      "Cura: ability, cost 3, healing 2d6?, range null, use support?",
    ],
  ],
  [
    "Itens\n- 2 poções de mana (1d6)\n- duas tochas\n- 10 m de corda\n- Elixir: recupera 2d4 HP\n- Escudo (+1 def)",
    [
      "poções de mana: consumable?, quantity 2, restoring 1d6?",
      "tochas: gear?, quantity 2",
      "10 m de corda: gear?",
      "Elixir: consumable?, healing 2d4",
      "Escudo: armor?, protection 1",
    ],
  ],
  [
    "Técnicas\nNome: Rasteira\nDano: 1d4\nMana: 2\nDuração: 1 turno\n\nSopro: um vento frio que causa 1d6 de dano e custa 3 SP.",
    [
      "Rasteira: ability, cost 2?, damage.formula 1d4, use attack?",
      "Sopro: ability, cost 3?, damage.formula 1d6?, use attack?",
    ],
  ],
  [
    "Armas: Remo 1d4 x2\nArmadura: nenhuma\nItens\nObs: tudo velho\nManto\nBônus: +1 def",
    ["Remo: weapon, damage.formula 1d4, quantity 2", "Manto: armor?, protection 1"],
  ],
  [
    "Magias\n\nSopro\nUm vento frio\nCusto: 2\n\nAlívio\nCura 2d4 de um aliado.\n\nEscudo\nCusto: 1",
    [
      "Sopro: ability?",
      "Um vento frio: ability?, cost 2",
      "Alívio: ability, healing 2d4?, range null, use support?",
      "Escudo: ability, cost 1",
    ],
  ],
  ["Armadura: Couro\nDefesa: 2", ["Couro: armor, protection 2?"]],
])("items: %j", (text, items) => {
  const { drafts, entries } = readAll(NARA + text);
  expect(entries).toMatchObject([{ system: HERS }]);
  expect(drafts[0]?.items.map(summary)).toEqual(items);
});

test("the lines beneath an ability describe it", () => {
  const text = `${NARA}Magias\nFaísca\n\nUma centelha salta dos dedos até o alvo.\nGolpe (1d6)\nEfeito: derruba o alvo`;
  expect(readAll(text).drafts[0]?.items.map(({ notes }) => notes)).toEqual([
    ["Uma centelha salta dos dedos até o alvo."],
    ["derruba o alvo"],
  ]);
});

test("experience is read out of its total, and a pool in brackets", () => {
  expect(readAll(`${NARA}XP: 20/100 | Vida: (7/30)`)).toMatchObject({
    problems: [],
    entries: [{ system: { details: { xp: 20 }, hp: { value: 7 }, stats: { hp: { override: 30 } } } }],
  });
});

test.each(["\n", ""])("each character of a party keeps their own player", (gap) => {
  const text = `Jogador: Rui\n${NARA}Ataque: 4\nArmadura: Couro\nDefesa: 2\n${gap}Jogador: Bia\nNome: Beto\nForça: 3`;
  const { drafts } = readAll(text);
  expect(drafts.map(({ name, type, notes }) => [name, type, notes])).toEqual([
    ["Nara", "character", ["Jogador: Rui", "Ataque: 4"]],
    ["Beto", "character", ["Jogador: Bia"]],
  ]);
  expect(drafts[0]?.values.has("stats.defense.override")).toBe(false);
});

test("an item's last line stays with it, though the next sheet follows at once", () => {
  const { drafts } = readAll(`${NARA}Armaduras\nGibão\n\nProteção: 1\nNome: Beto`);
  expect(drafts.map(({ items }) => items.map(summary))).toEqual([["Gibão: armor, protection 1"], []]);
});

test("a monster's attack is its basic attack", () => {
  expect(readAll(`Monstro: Lobo\n${SCORES}Ataque: Mordida (1d6+1)`)).toMatchObject({
    problems: [],
    entries: [{ type: "monster", system: { basicAttack: { name: "Mordida", damage: { formula: "1d6+1" } } } }],
  });
});

test("an inferred start, name and type are marked, and can be corrected", () => {
  const text = `Nara\n${SCORES}Itens: Remo (1d6)\n\nLobo\n${SCORES}Dano: 1d4`;
  const marks = readAll(text).drafts.map(({ guesses }) => ["start", "name", "type"].filter((key) => guesses.has(key)));
  expect(marks).toEqual([
    ["name", "type"],
    ["start", "name", "type"],
  ]);
  const corrected = (starts: [number, boolean][], types: [string, string][] = []) => {
    const values = new Map(types.map(([key, type]) => [key, new Map([["type", type]])]));
    return readAll(text, { corrections: { starts: new Map(starts), values } }).drafts;
  };
  expect(corrected([[8, false]]).map(({ row }) => row)).toEqual([1]);
  expect(corrected([[6, true]]).map(({ row }) => row)).toEqual([1, 6]);
  const [nara] = corrected([], [["1 Remo", "consumable"]]);
  expect(nara?.items.map(summary)).toEqual(["Remo: consumable, healing 1d6?"]);
});

test.each([
  "FOR DES INT RES\n4 2 1 5",
  "| Força | Destreza | Inteligência | Resistência |\n|---|---|---|---|\n| 4 | 2 | 1 | 5 |",
])("a row of labels is read with the numbers below it: %j", (grid) => {
  expect(readAll(`Nome: Nara\n${grid}`)).toMatchObject({ problems: [], entries: [{ system: HERS }] });
});

test.each([
  ["Classe: Mago Nível 3", ["details.class Mago?", "details.level 3?"]],
  ["Tipo: Personagem\nClasse: Mago 3", ["details.class Mago 3"]],
  ["Raça: Anã (da colina, nível 3)", ["details.level 3", "details.race Anã"]],
  ["Raça: Anã, 80 anos", ["details.race Anã, 80 anos?"]],
  ["Defesa: 10 + 2 (armadura) = 12", ["stats.armor.override 12?"]],
  ["Vida: 12 + 4\nVida: 3", ["stats.hp.override 3?"]],
  ["Vida: 21\nVida máxima: 33", ["stats.hp.override 21?"]],
  ["Montaria: Trovão\nPV: 33", ["stats.hp.override 33?"]],
  ["Itens: corda, 50 PO", ["details.money 50?"]],
])("a value that its line leaves unclear is marked: %j", (lines, expected) => {
  const values = readAll(NARA + lines).drafts.flatMap((draft) =>
    summary(draft)
      .split(/, (?=\w+\.)/)
      .slice(1),
  );
  expect(values.filter((value) => !value.startsWith("attributes"))).toEqual(expected);
});

test.each([
  ["Magia 1: Luz - 5 de mana\nHabilidade #2: Faro", ["Luz: ability, cost 5", "Faro: ability"]],
  ["Arma: Remo de 2 mãos 1d12", ["Remo de 2 mãos: weapon, damage.formula 1d12"]],
  ["Itens: cantil e 3 velas / corda", ["cantil: gear?", "velas: gear?, quantity 3", "corda: gear?"]],
  ["Itens: 3 poções de vida, 2 de mana", ["poções de vida: consumable?, quantity 3", "de mana: gear?, quantity 2"]],
  ["Magia: Luz - custa 1 a 3 PM", ["Luz: ability, cost 1?"]],
  ["Magias: não tem\nArmas:\n- nenhuma", []],
])("items are told apart: %j", (lines, expected) => {
  expect(readAll(NARA + lines).drafts[0]?.items.map(summary)).toEqual(expected);
});

test.each([
  ["Armas: espada e arco", "name"],
  ["Itens: meia dúzia de velas", "quantity"],
  ["Arma: Arco (1d8) - guardado na mochila", "equipped"],
])("in %j the item's %s is a guess", (line, path) => {
  expect(readAll(NARA + line).drafts[0]?.items.map(({ guesses }) => guesses.has(path))).toEqual([true]);
});

test("a bonus that an item has no place for is listed", () => {
  expect(readAll(`${NARA}Armadura: Couro (Defesa +1, Destreza -1)`).problems).toEqual(["6 unknownLine"]);
});

test("a formula keeps a name with an accent", () => {
  const { drafts } = readAll(`${NARA}Arma: Remo (1d8 + @força)`, { valueOf: () => 3 });
  expect(drafts[0]?.items.map(summary)).toEqual(["Remo: weapon, damage.formula 1d8 + @força"]);
});

test("under a title, an attribute that is no number still helps to start a sheet", () => {
  expect(readAll("Nome: Ana\nForça: 3\nRES 3\nIdade: 20\n\nBruno\n**Força** - cinco\nRES 4")).toMatchObject({
    problems: ["4 unknownLine", "7 notNumber"],
    entries: [{ name: "Ana" }, { name: "Bruno" }],
  });
});

test("a monster's title may end in brackets, and a name with dice is its attack", () => {
  const { drafts, entries, problems } = readAll(`**Goblin** (ND 2)\n*Humanoide pequeno*\n${SCORES}Mordida: 2d6+1`);
  const basicAttack = { name: "Mordida", damage: { formula: "2d6+1" } };
  expect(entries).toMatchObject([{ name: "Goblin", type: "monster", system: { basicAttack } }]);
  expect([problems, drafts[0]?.guesses.has("basicAttack.name")]).toEqual([["1 unknownLine", "2 unknownLine"], true]);
});

test("two abilities may share a line under their heading", () => {
  const { drafts } = readAll(`${NARA}Magias\nRaio (1d8), Gelo (1d6; 2 SP)`);
  expect(drafts[0]?.items.map(({ name }) => name)).toEqual(["Raio", "Gelo"]);
});
