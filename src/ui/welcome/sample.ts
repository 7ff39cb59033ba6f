// The sample encounter: the compendium actors that are flagged with the squares where they stand.
import { localize } from "../../foundry/i18n.ts";
import { systemPack } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { profile } from "../../settings.ts";

type Square = [column: number, row: number];

const SQUARE = 100;
const MAP = { width: 14 * SQUARE, height: 10 * SQUARE, padding: 0, grid: { size: SQUARE }, tokenVision: false };

function packFlags({ flags }: Actor): { scale?: string; sample?: Square[] } {
  // Only the packs' build writes these two flags, so the typings of an actor's flags leave them out.
  return (flags as Record<string, object | undefined>)[SYSTEM_ID] ?? {};
}

async function sampleActors(name: "characters" | "monsters"): Promise<Actor[]> {
  const pack = game.packs.get(systemPack(name));
  const { scale } = profile();
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  const column = (actor: Actor): number => packFlags(actor).sample?.[0]?.[0] ?? 0;
  return documents
    .filter((actor) => actor instanceof Actor)
    .filter((actor) => packFlags(actor).scale === scale && packFlags(actor).sample)
    .toSorted((a, b) => column(b) - column(a));
}

async function bringIn(original: Actor, player?: User): Promise<Actor.Stored | undefined> {
  const ownership = player?.id ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const actor = await Actor.create({ ...game.actors.fromCompendium(original, { clearFolder: true }), ownership });
  if (actor && player && !player.character) await player.update({ character: actor.id });
  return actor;
}

async function tokensOf(actor: Actor): Promise<TokenDocument.CreateData[]> {
  const squares = packFlags(actor).sample ?? [];
  return Promise.all(
    squares.map(async ([column, row], index) => {
      const name = squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name;
      return (await actor.getTokenDocument({ name, x: column * SQUARE, y: row * SQUARE })).toObject();
    }),
  );
}

/** `players` get the heroes in order: first the one in front, then the archer. */
export async function createSample(players: (User | undefined)[]): Promise<void> {
  const [heroes, monsters] = await Promise.all([sampleActors("characters"), sampleActors("monsters")]);
  const actors = await Promise.all([
    ...heroes.map(async (hero, index) => bringIn(hero, players[index])),
    ...monsters.map(async (monster) => bringIn(monster)),
  ]);
  const drafts = await Promise.all(actors.filter((actor) => actor !== undefined).map(tokensOf));
  // In one write: a world's first scene is drawn at once, and tokens added meanwhile would race the drawing.
  const scene = await Scene.create({ name: localize("AH.Welcome.scene"), ...MAP, tokens: drafts.flat() });
  if (!scene) return;
  await scene.activate();
  const combat = await Combat.create({ scene: scene.id, active: true });
  await combat?.createEmbeddedDocuments(
    "Combatant",
    scene.tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
  );
  ui.sidebar.expand();
  ui.combat.activate();
}
