// One check's own documents. None is ever made active, so the world's scene and combat stay as they are.
import { draftOf } from "../commands/draft/draft.ts";
import { accept } from "../commands/draft/guards.ts";
import { planDraft } from "../commands/encounter/save.ts";
import { membersOf, type Member } from "../data/combatant.ts";
import { runAsGM } from "../engine/acting-tab.ts";
import { automaticContext } from "../engine/context.ts";
import { findActor } from "../foundry/lookup.ts";
import { startFight } from "../rules/encounter/index.ts";
import { present, same } from "./check.ts";
import { MARKED } from "./sweep.ts";

export const SQUARE = 100;
const GRID = { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: 1, units: "m" } as const;
const MAP = { active: false, navigation: false, width: 10 * SQUARE, height: 10 * SQUARE, padding: 0, grid: GRID };

/** The same in every ruleset. */
const STATS = { hp: { override: 50 }, movement: { override: 6 }, armor: { override: 0 } };

export interface Placed {
  token: TokenDocument;
  actor: Actor.Known;
}

export type Fighter = Placed & { combatant: Member };

export interface Fight {
  combat: Combat.Stored;
  /** In order of initiative: a character, then two unlinked tokens of one monster. */
  fighters: [Fighter, Fighter, Fighter];
}

export class Stage {
  readonly #undo: (() => unknown)[] = [];
  #closed = false;

  /** A check that ran out of time may still be going, and must leave nothing behind. */
  #own(): typeof MARKED {
    if (this.#closed) throw new Error("The check is over.");
    return MARKED;
  }

  async actor(type: "character" | "monster" = "character", items: object[] = []): Promise<Actor.Known> {
    const data = { ...this.#own(), type, items, system: { stats: STATS, answer: "defend" } };
    // The typings cannot follow data whose `system` depends on a `type` that is a union.
    const actor = await Actor.implementation.create(structuredClone(data) as Actor.CreateData);
    return present("the new actor", findActor(actor?.uuid ?? ""));
  }

  async scene(): Promise<Scene.Stored> {
    return present("the new scene", await Scene.create(structuredClone({ ...this.#own(), ...MAP })));
  }

  /** A hidden token for each, on a new scene. */
  async place(...actors: Actor.Known[]): Promise<Placed[]> {
    const scene = await this.scene();
    const drafts = await Promise.all(
      actors.map(async (actor, row) => actor.getTokenDocument({ x: 0, y: row * SQUARE, hidden: true })),
    );
    const data = drafts.map((draft) => draft.toObject());
    const tokens = await scene.createEmbeddedDocuments("Token", data);
    const inRows = tokens.toSorted((a, b) => a._source.y - b._source.y);
    return inRows.map((token) => ({ token, actor: present("a token's actor", findActor(token.uuid)) }));
  }

  async unlinked(items: object[] = []): Promise<Placed & { base: Actor.Known }> {
    const base = await this.actor("monster", items);
    return { ...present("the token", (await this.place(base))[0]), base };
  }

  /** Empty, and shown in this tab's tracker alone. */
  async combat(): Promise<Combat.Stored> {
    const { flags } = structuredClone(this.#own());
    const viewed = ui.combat.viewed;
    const combat = present("the new combat", await Combat.create({ flags, active: false }));
    // A calendar module makes rounds take time.
    this.replace(combat, "getTimeDelta", () => 0);
    this.afterwards(async () => view(viewed));
    await view(combat);
    return combat;
  }

  /** Not yet started. */
  async lineUp(items: object[] = []): Promise<Fight> {
    const [hero, monster] = [await this.actor("character", items), await this.actor("monster")];
    const placed = await this.place(hero, monster, monster);
    const combat = await this.combat();
    const entries = placed.map(({ token: { id, parent, actorId } }, at) => {
      return { tokenId: id, sceneId: parent?.id, actorId, hidden: true, initiative: placed.length - at };
    });
    await combat.createEmbeddedDocuments("Combatant", entries);
    const fighter = (at: number): Fighter => {
      const { token, actor } = present("a token", placed[at]);
      const combatant = membersOf(combat).find(({ tokenId }) => tokenId === token.id);
      return { token, actor, combatant: present("a combatant", combatant) };
    };
    return { combat, fighters: [fighter(0), fighter(1), fighter(2)] };
  }

  /** Started as 2d10 combat, which has metres and the Heroic Action, whatever the world's ruleset. */
  async fight(): Promise<Fight> {
    const fight = await this.lineUp();
    const reply = await runAsGM({
      async plan() {
        const [draft, context] = [draftOf(fight.combat), automaticContext()];
        draft.state.kind = "2d10";
        return { ...(await planDraft(accept(draft, startFight(draft.state)), context)), id: context.id };
      },
    });
    same("the fight's start", reply, { ok: true });
    return fight;
  }

  replace(owner: object, name: string, value: unknown): void {
    const own = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    this.afterwards(() => (own ? Object.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name)));
  }

  /** The arguments of each call of a method, from now on. Foundry goes on to change its options, so they are copied. */
  spy<Call extends unknown[]>(owner: object, name: string): Call[] {
    const method: (...call: Call) => unknown = present(name, Reflect.get(owner, name));
    const calls: Call[] = [];
    this.replace(owner, name, function (this: unknown, ...call: Call) {
      // The same list, but for those copies.
      calls.push(call.map((each) => (each?.constructor === Object ? { ...each } : each)) as Call);
      return method.apply(this, call);
    });
    return calls;
  }

  afterwards(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const undo of this.#undo.toReversed()) await Promise.resolve().then(undo).catch(console.error);
  }
}

async function view(combat: Combat.Stored | null): Promise<void> {
  ui.combat.viewed = combat;
  await ui.combat.render();
}
