// Actors exported as JSON from the `erigor-rpg` system.
import { LIMITS } from "../../rules/index.ts";
import { assign, checkRows, newDraft, Unreadable, type Draft, type Reader } from "../draft.ts";
import { attributePath, statPath } from "../fields/field.ts";
import { fieldAt, type ActorType } from "../fields/index.ts";
import { tidy } from "../literal.ts";
import { excerpt } from "../values.ts";
import { say } from "../words.ts";
import { boxAbilities, linkAmmunition, realItem, slotItems } from "./items.ts";
import { isRecord, Source } from "./source.ts";

const TYPES = new Map<unknown, ActorType>([
  ["personagem", "character"],
  ["npc", "monster"],
]);

const PATHS = {
  "atributos.porte.valor": attributePath("strength"),
  "atributos.destreza.valor": attributePath("dexterity"),
  "atributos.intelecto.valor": attributePath("intelligence"),
  "atributos.espirito.valor": attributePath("spirit"),
  "combates.armasBrancas.nivel": "ranks.melee",
  "combates.desarmado.nivel": "ranks.unarmed",
  "combates.distancia.nivel": "ranks.ranged",
  "combates.espiritual.nivel": "ranks.spiritual",
  "forcaElemental.fogo": "elements.fire",
  "forcaElemental.agua": "elements.water",
  "forcaElemental.vento": "elements.wind",
  "forcaElemental.terra": "elements.earth",
  "forcaElemental.luz": "elements.light",
  "forcaElemental.trevas": "elements.darkness",
  "forcaElemental.raio": "elements.lightning",
  nivel: "details.level",
  xp: "details.xp",
  race: "details.race",
  class: "details.class",
  caminho: "details.path",
  especializacao: "details.specialization",
  gloria: "details.glory",
  reputacao: "details.reputation",
  "riqueza.g": "details.money",
  defesaNpc: statPath("defense"),
  movimento: statPath("movement"),
  fracoContra: "weak",
  forteContra: "resistant",
};

/** Their system works these out each time it loads, as ours does, so the exported ones are stale. */
const DERIVED = /^estatisticasCombate\.|^(?:atributos|combates)\.\w+\.(?:mod|mira|total)$/;

/** A maximum that is still what their new actors start with was never saved: their sheet shows the automatic one. */
function readPool(
  reader: Reader,
  actor: Draft,
  source: Source,
  path: string,
  pool: "hp" | "sp",
  untouched: string[],
): void {
  const [current, max] = [source.take(`${path}.valor`), source.take(`${path}.max`)];
  const field = fieldAt(actor.type, statPath(pool));
  if (!field) return;
  if (!untouched.includes(max)) assign(reader, actor, field, { label: `${path}.max`, text: max, row: null });
  assign(
    reader,
    actor,
    { ...field, kind: "number", min: 0, max: LIMITS.amount, whole: true, path: `${pool}.value` },
    { label: `${path}.valor`, text: current, row: null },
  );
}

function readPools(reader: Reader, actor: Draft, source: Source): void {
  // An npc also carries an older PV and Defesa, both 10 until someone sets them.
  const hasOwnPv = source.peek("pv.max") !== "" && (source.peek("pv.max") !== "10" || !source.peek("energias.pv.max"));
  if (source.peek("defesaNpc") === "10" && source.peek("estatisticasCombate.defesa")) source.take("defesaNpc");
  for (const key of ["valor", "max"]) source.take(`${hasOwnPv ? "energias.pv" : "pv"}.${key}`);
  readPool(reader, actor, source, hasOwnPv ? "pv" : "energias.pv", "hp", hasOwnPv ? [] : ["50"]);
  readPool(reader, actor, source, "energias.karma", "sp", ["50", "0"]);
}

function readActor(reader: Reader, data: unknown): Draft[] {
  const { name, type: theirType, system, items } = isRecord(data) ? data : {};
  const typedName = typeof name === "string" ? tidy(name) : "";
  const type = TYPES.get(theirType);
  if (!type || !isRecord(system)) {
    reader.problems.push({ key: "AH.Transfer.problem.notErigor", row: null, name: excerpt(typedName), kept: false });
    return [];
  }
  const actor = newDraft(reader, type, typedName || say("AH.Transfer.unnamed", reader.language), null);
  const source = new Source(reader, system);
  actor.notes.push(source.take("biography"), source.take("descricao"));
  readPools(reader, actor, source);
  // Their npcs start with 6 m, whatever their Destreza.
  if (source.peek("movimento") === "6") source.take("movimento");
  source.assign(actor, PATHS);
  actor.items = [
    ...slotItems(reader, source),
    ...boxAbilities(reader, source),
    ...(Array.isArray(items) ? items.flatMap((item) => realItem(reader, item)) : []),
  ];
  if (Array.isArray(items)) linkAmmunition(actor.items, items);
  // To be strong against something could also be to harm it more.
  if (actor.values.has("resistant")) actor.guesses.set("resistant", "unlabelled");
  source.keepRest(actor, DERIVED);
  return [actor];
}

export function readErigor(reader: Reader, json: string): Draft[] {
  let exported: unknown[];
  try {
    exported = [JSON.parse(json)].flat();
  } catch (error) {
    throw new Unreadable("AH.Transfer.problem.badJson", { error: error instanceof Error ? error.message : "" });
  }
  checkRows(exported.length);
  const actors = exported.flatMap((data) => readActor(reader, data));
  if (actors.length > 0 && reader.ruleset !== "erigor") {
    reader.problems.push({ key: "AH.Transfer.problem.otherRuleset", row: null, name: "", kept: false });
  }
  return actors;
}
