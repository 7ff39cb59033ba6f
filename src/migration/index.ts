// Converts a format-1 world, in the acting tab, before it plays anything. The models read old cards and combats as
// they load; this stores the result, and what needs the whole world. Each part is safe to repeat, and the cards, from
// which the rest is worked out, go last.
import { replacing } from "../compat.ts";
import { givenEffects } from "../data/actions.ts";
import { shortfallsOf, wantedByCard } from "../data/card/wanted.ts";
import { isOurCombat, storedState } from "../data/combat.ts";
import { effectData } from "../data/effects.ts";
import { formatIn, isNewer, isOlderWorld } from "../data/format.ts";
import { storedEffectRecords } from "../data/history.ts";
import { awake } from "../engine/awake.ts";
import { byEngine } from "../engine/operation.ts";
import { refuse } from "../engine/refusal.ts";
import { historyKey } from "../engine/steps/change.ts";
import { localize } from "../foundry/i18n.ts";
import { isOurActor } from "../foundry/lookup.ts";
import { FORMAT, SYSTEM_ID } from "../foundry/system.ts";
import { giversIn, rebuiltHistory, type Asked } from "./histories.ts";
import { convertedCard, oldCards, type OldCard } from "./old-cards.ts";

const CARDS_A_WRITE = 200;
const ACTORS_AT_ONCE = 25;

type Job = () => Promise<unknown>;

const unlinkedActors = (): unknown[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink).map(({ actor }) => actor));

function inBatches<Each>(all: readonly Each[], size: number, write: (batch: Each[]) => Promise<unknown>): Job[] {
  const batchAt =
    (_: unknown, at: number): Job =>
    async () =>
      write(all.slice(at * size, (at + 1) * size));
  return Array.from({ length: Math.ceil(all.length / size) }, batchAt);
}

/** A6: an effect's id came from its item's, so two users of one ability gave two effects. */
function newEffectIds(actors: readonly Actor[], cards: readonly OldCard[]): Map<string, string> {
  const fromItems = actors.flatMap(({ items }) =>
    items.contents.flatMap((item) =>
      givenEffects(item).map(({ effect, id }): [string, string] => [
        `${item.id?.slice(-8)}${effect.id?.slice(-8)}`,
        id,
      ]),
    ),
  );
  return new Map([...cards.flatMap(({ effectIds }) => effectIds), ...fromItems]);
}

function askedOfEach(cards: readonly OldCard[]): Map<string, Asked[]> {
  const asked = new Map<string, Asked[]>();
  for (const old of cards) {
    const card = convertedCard(old);
    for (const { actor, purpose, change } of wantedByCard(old.message.type, card)) {
      const shortfall = shortfallsOf(card).find((each) => each.actor === actor && each.purpose === purpose);
      if (shortfall?.blocked) continue;
      const lines = old.ledger.filter((line) => line.actor === actor);
      const list = asked.get(actor) ?? [];
      list.push({
        key: historyKey({ source: old.message.id, purpose }),
        change,
        stands: shortfall?.stands ?? change,
        lines,
      });
      asked.set(actor, list);
    }
  }
  return asked;
}

async function convertActor(
  actor: Actor.Known,
  asked: readonly Asked[],
  newIds: ReadonlyMap<string, string>,
): Promise<void> {
  const old = actor.effects.filter(({ id }) => newIds.has(id ?? ""));
  const renamed = new Map(old.map((effect) => [newIds.get(effect.id ?? "") ?? "", effectData(effect)]));
  const fresh = [...renamed].flatMap(([_id, data]) => (actor.effects.has(_id) ? [] : { ...data, _id }));
  if (fresh.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", fresh, { ...byEngine(), keepId: true });
  const replaced = old.flatMap(({ id }) => (id && actor.effects.has(newIds.get(id) ?? "") ? id : []));
  if (replaced.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", replaced, byEngine());
  const history = rebuiltHistory(actor, asked, newIds);
  if (Object.keys(history).length > 0) await actor.update({ system: { history } }, byEngine());
  const marks = [...giversIn(storedEffectRecords(actor))]
    .filter(([id, giver]) => giver !== "" && actor.effects.has(id) && !actor.effects.get(id)?.flags[SYSTEM_ID]?.givenBy)
    .map(([_id, givenBy]) => ({ _id, flags: { [SYSTEM_ID]: { givenBy } } }));
  if (marks.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", marks, byEngine());
}

function jobsFor(cards: readonly OldCard[]): Job[] {
  const known = (actors: unknown[]): Actor.Known[] => actors.filter(isOurActor).filter((actor) => !isNewer(actor));
  // A token first, while it cannot yet inherit its actor's new history.
  const [tokens, actors] = [known(unlinkedActors()), known(game.actors.contents)];
  const [asked, newIds] = [askedOfEach(cards), newEffectIds([...tokens, ...actors], cards)];
  const convertAll = async (batch: Actor.Known[]): Promise<unknown> =>
    Promise.all(batch.map(async (actor) => convertActor(actor, asked.get(actor.uuid) ?? [], newIds)));
  const whole = (): object => ({ ...byEngine(), diff: false });
  const storeCombat =
    (combat: Combat): Job =>
    async () =>
      combat.update(
        { type: combat.type, ...replacing("system", { format: FORMAT, state: storedState(combat), steps: [] }) },
        whole(),
      );
  const storeCards = async (batch: OldCard[]): Promise<unknown> =>
    ChatMessage.updateDocuments(
      batch.map((old) => ({ _id: old.message.id, type: old.message.type, ...replacing("system", convertedCard(old)) })),
      // Core would draw cards that are far up the log.
      { ...whole(), render: false },
    );
  return [
    ...[tokens, actors].flatMap((all) => inBatches(all, ACTORS_AT_ONCE, convertAll)),
    ...oldCombats().map(storeCombat),
    ...inBatches(cards, CARDS_A_WRITE, storeCards),
  ];
}

const oldCombats = (): Combat[] =>
  game.combats.filter((combat) => isOurCombat(combat) && formatIn(combat._source) === 1);

/** The world is stamped only once all of it has been converted. */
export async function migrateWorld(mayGoOn: () => boolean): Promise<void> {
  const jobs = jobsFor(oldCards());
  const bar = isOlderWorld() ? ui.notifications.info(localize("AH.Format.converting"), { progress: true }) : null;
  try {
    for (const [done, job] of jobs.entries()) {
      await job();
      await awake();
      if (!mayGoOn()) return;
      bar?.update({ pct: (done + 1) / (jobs.length + 1) });
    }
    if (oldCards().length + oldCombats().length > 0) refuse("AH.Format.unconverted");
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
  } finally {
    bar?.update({ pct: 1 });
  }
}
