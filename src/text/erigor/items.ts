// Their sheet has items in two places: text boxes on the actor, and real items.
import { assignOption, assignPhrases, newDraft, setValue, type Draft, type Reader } from "../draft.ts";
import type { DraftType } from "../fields/index.ts";
import { tidy } from "../literal.ts";
import { phrasesIn } from "../phrases.ts";
import { fold, say } from "../words.ts";
import { isRecord, Source } from "./source.ts";

const SLOTS = { arma1: "weapon", arma2: "weapon", arma3: "weapon", armadura: "armor", escudo: "gear" } as const;
const ABILITY_BOXES = 12;
const LONGEST_NAME = 60;

const TYPES = new Map<unknown, DraftType>([
  ["arma", "weapon"],
  ["armadura", "armor"],
  ["consumivel", "consumable"],
  ["habilidade", "ability"],
  ["pericia", "skill"],
]);

const PATHS = {
  dano: "damage.formula",
  formulaDano: "damage.formula",
  danoFormula: "damage.formula",
  rapidez: "speed",
  protecao: "protection",
  quantidade: "quantity",
  custo: "cost",
  alcanceHabilidade: "range",
  tipoAcao: "use",
  resistenciaTestada: "against",
  atributoRelacionado: "attribute",
  graduacao: "bonus",
  areaEfeito: "area.shape",
};

export function slotItems(reader: Reader, source: Source): Draft[] {
  return Object.entries(SLOTS).flatMap(([slot, type]) => {
    const prefix = `equipamentosManuais.${slot}.`;
    const isUsed = ["nome", "dano", "protecao", "rapidez"].some(
      (key) => !["", "0"].includes(source.peek(prefix + key)),
    );
    if (!isUsed) return [];
    const item = newDraft(
      reader,
      type,
      tidy(source.take(`${prefix}nome`)) || say(`TYPES.Item.${type}`, reader.language),
      null,
    );
    item.values.set("equipped", true);
    source.assign(item, PATHS, prefix);
    if (type === "armor" && !item.values.has("protection")) item.values.set("protection", 0);
    item.notes.push(source.take(`${prefix}anotacoes`));
    return [item];
  });
}

/** Each box is free text, whose opening words are the name. It says nothing that could be rolled. */
export function boxAbilities(reader: Reader, source: Source): Draft[] {
  return Array.from({ length: ABILITY_BOXES }, (_, index) => source.take(`habilidadesManuais.h${index + 1}`))
    .filter(Boolean)
    .map((text) => {
      const [opening = ""] = text.slice(0, LONGEST_NAME).split(/[\n:(]| [-–—] /);
      const ability = newDraft(reader, "ability", tidy(opening) || say("TYPES.Item.ability", reader.language), null);
      setValue(ability, "use", "support", null, "missing");
      if (text !== ability.name) ability.notes.push(text);
      return ability;
    });
}

/** Their kind of damage is free text, and is an element only now and then. */
const PLAIN_DAMAGE = /^(?:fisico|cort|perfur|contu|impacto|esmag|concuss)/;

/** Free text, so what is not plainly an area or a number of targets stays for the description. */
function readTargets(reader: Reader, item: Draft, source: Source): void {
  const text = tidy(source.peek("alvoHabilidade"));
  const { found, rest } = phrasesIn(item.type, /^\d+$/.test(text) ? `${text} alvos` : text);
  assignPhrases(reader, item, found, null, rest ? "details" : undefined);
  if (!rest) source.take("alvoHabilidade");
}

/** Only an ability counts its uses, so a magic item with charges becomes one. */
function readCharges(item: Draft, source: Source): void {
  item.guesses.set("type", "details");
  setValue(item, "use", "support", null, "missing");
  source.assign(item, { "cargas.max": "uses.max", "cargas.valor": "uses.value" });
  const isByFight = /luta|combate/i.test(source.peek("cargas.recarga"));
  if (item.values.has("uses.max")) setValue(item, "uses.per", isByFight ? "fight" : "rest", null, "details");
}

/** Their ammunition names the weapon that it is for, where our weapons name their ammunition. */
export function linkAmmunition(items: readonly Draft[], exported: readonly unknown[]): void {
  for (const { type, name, system } of exported.filter(isRecord)) {
    const weapon = type === "municao" && isRecord(system) ? system["tipoParaArma"] : "";
    if (typeof weapon !== "string" || typeof name !== "string" || !fold(weapon)) continue;
    for (const item of items) {
      const isFor = item.type === "weapon" && item.name.split(" ").map(fold).includes(fold(weapon));
      if (!isFor || item.values.has("ammunition")) continue;
      setValue(item, "ammunition", tidy(name), null, "name");
      if (!item.values.has("kind")) setValue(item, "kind", "ranged", null, "name");
    }
  }
}

export function realItem(reader: Reader, data: unknown): Draft[] {
  if (!isRecord(data) || typeof data["name"] !== "string" || !tidy(data["name"])) return [];
  const source = new Source(reader, data["system"]);
  const hasCharges = Number(source.peek("cargas.max")) > 0;
  const item = newDraft(reader, TYPES.get(data["type"]) ?? (hasCharges ? "ability" : "gear"), tidy(data["name"]), null);
  item.notes.push(source.take("descricao"), source.take("notas"));
  source.assign(item, PATHS);
  if (source.peek("alcanceNormal") !== "0") source.assign(item, { alcanceNormal: "range" });
  if (assignOption(item, source.peek("tipoArma"), null)) source.take("tipoArma");
  if (!PLAIN_DAMAGE.test(fold(source.peek("tipoDano")))) source.assign(item, { tipoDano: "damage.element" });
  if (hasCharges && item.type === "ability") readCharges(item, source);
  readTargets(reader, item, source);
  source.keepRest(item);
  return [item];
}
