import { indexEntry, ROLES, type Source } from "../shared/hierarchy.ts";
import type { Answer, Manifest, Questions, Welcome, WorldPack, Write, Written } from "../shared/protocol.ts";
import { missing } from "./address.ts";
import type { Pack } from "./packs.ts";
import type { World } from "./world.ts";
import { deactivation, performWrite } from "./writes.ts";

export interface Game {
  generation: number;
  manifest: Manifest;
  world: World;
  packs: Pack[];
}

/** The server's end of one seat's socket. */
export interface Connection {
  emit(event: string, ...args: unknown[]): unknown;
  on(event: string, listener: (payload: never, reply: (answer: Answer<unknown>) => void) => void): unknown;
}

/** How long queueing dice waits for a seat that does not answer. */
const PATIENCE_MS = 2000;

function answerQuestions(connection: Connection, questions: Questions): void {
  for (const [name, answer] of Object.entries<(input: unknown) => unknown>({ ...questions } as never)) {
    connection.on(name, (input, reply) => {
      if (typeof reply !== "function") return;
      const fail = (error: unknown): void => reply({ error: error instanceof Error ? error.message : String(error) });
      try {
        const value = answer(input);
        // A write's answer must leave before the news of any later write.
        if (value instanceof Promise) value.then((later: unknown) => reply({ value: later }), fail);
        else reply({ value });
      } catch (error) {
        fail(error);
      }
    });
  }
}

export class Seats {
  readonly #game: Game;
  /** Each seat's user id. */
  readonly #seated = new Map<Connection, string>();
  #queuedFaces: number[] = [];
  /** By kind of document. */
  readonly #writes = new Map<string, number>();

  constructor(game: Game) {
    this.#game = game;
  }

  userNamed(wanted: unknown): Source {
    const users = [...this.#game.world.collection("User").values()];
    const user = users.find(({ name }) => name === wanted);
    if (!user) throw new Error(`No such user. Try one of: ${users.map(({ name }) => String(name)).join(", ")}.`);
    return user;
  }

  seat(connection: Connection, user: Source): void {
    const { generation, manifest, world, packs } = this.#game;
    if (!this.#isActive(user)) this.#tell(null, "userActivity", user._id, true);
    this.#seated.set(connection, user._id);
    connection.on("disconnect", () => {
      this.#seated.delete(connection);
      if (!this.#isActive(user)) this.#tell(null, "userActivity", user._id, false);
    });
    answerQuestions(connection, {
      write: (write) => this.#write(connection, user, write),
      pack: (name) => packs.find(({ metadata }) => metadata.name === name)?.sources ?? missing("Compendium", name),
      worldPack: (name) => world.packDocuments(name) ?? missing("Compendium", name),
      createPack: (metadata) => this.#createPack(user, metadata),
      queueDice: (faces) => this.#queueDice(faces),
      takeDice: (count) => this.#takeDice(count),
      writes: (except) => [...this.#writes].reduce((sum, [kind, count]) => sum + (kind === except ? 0 : count), 0),
    });
    const channel = `system.${manifest.id}`;
    if (manifest.socket) connection.on(channel, (payload) => this.#tell(connection, channel, payload, user._id));
    connection.emit("welcome", {
      generation,
      manifest,
      userId: user._id,
      activeUserIds: [...this.#seated.values()],
      hasQueuedDice: this.#queuedFaces.length > 0,
      world: world.documents(),
      packs: packs.map((pack) => ({
        metadata: pack.metadata,
        index: pack.sources.map(indexEntry),
        folders: pack.folders ?? [],
      })),
      worldPacks: [...world.packs].map(([name, { metadata }]) => ({
        metadata,
        index: world.packDocuments(name)?.map(indexEntry) ?? [],
      })),
    } satisfies Welcome);
  }

  #isActive({ _id }: Source): boolean {
    return [...this.#seated.values()].includes(_id);
  }

  #tell(except: Connection | null, event: string, ...args: unknown[]): void {
    for (const connection of this.#seated.keys()) if (connection !== except) connection.emit(event, ...args);
  }

  #write(connection: Connection, user: Source, write: Write): Written {
    const { world, manifest } = this.#game;
    this.#writes.set(write.documentName, (this.#writes.get(write.documentName) ?? 0) + 1);
    const written = performWrite(world, manifest, user, write);
    const sideEffect = deactivation(world, written);
    if (sideEffect) this.#tell(null, "written", sideEffect);
    this.#tell(connection, "written", written);
    return written;
  }

  #createPack(user: Source, { name, label, type }: WorldPack): void {
    if (Number(user.role) < ROLES.ASSISTANT) throw new Error("Only a GM may create a compendium.");
    if (type !== "Actor" && type !== "Item") throw new Error("The practice table keeps compendia of actors and items.");
    if (!/^[\w-]+$/.test(name)) throw new Error(`"${name}" cannot name a compendium.`);
    this.#game.world.addPack({ name, label, type }, []);
    this.#game.world.markChanged([]);
    this.#tell(null, "packCreated", { name, label, type });
  }

  /** A seat asks for faces only when it knows of some, so this ends once every seat does. */
  async #queueDice(faces: number[]): Promise<void> {
    this.#queuedFaces = [...faces];
    const told = [...this.#seated.keys()].map(
      (connection) => new Promise((heard) => connection.emit("queuedDice", faces.length > 0, heard)),
    );
    await Promise.race([Promise.all(told), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS).unref())]);
  }

  #takeDice(count: number): number[] {
    const faces = this.#queuedFaces.splice(0, count);
    if (!this.#queuedFaces.length) this.#tell(null, "queuedDice", false);
    return faces;
  }
}
