// What the requesting seat does before a write goes to the server.
import type { Source } from "../../shared/hierarchy.ts";
import { type Data, expandObject } from "../../shared/objects.ts";
import type { Action } from "../../shared/protocol.ts";
import { ask } from "../core/connection.ts";
import { game } from "../core/globals.ts";
import { attempt, Hooks } from "../core/hooks.ts";
import { DataModel } from "../data/model.ts";
import { presentChanges, readChanges } from "../data/operators.ts";
import type { Document } from "./document.ts";
import { findStored, receive, topCollection } from "./results.ts";

export interface Operation extends Data {
  parent?: Document | null;
  pack?: string | null;
  data?: Data[];
  updates?: Data[];
  ids?: string[];
}

/** Foundry keeps a write's parent and data in the very object that it is given, so a second use mixes two writes. */
const begun = new WeakSet<Operation>();

function begin(action: Action, Class: typeof Document, given: Operation): Operation {
  if (begun.has(given)) throw new Error("One object of options was given to two writes.");
  begun.add(given);
  const { parent = null, pack = parent?.pack } = given;
  // Foundry drops the parent from that object as it sends it.
  delete given.parent;
  if (pack && game.packs.get(pack, { strict: true })?.locked)
    throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  if (Class.documentName === "Token" && !parent) throw new Error("A Token needs a parent Scene.");
  return { render: true, ...given, action, parent, ...(pack && { pack }), modifiedTime: Date.now() };
}

function stored(Class: typeof Document, { parent, pack }: Operation, id: unknown): Document {
  const document = findStored(Class.documentName, parent ?? null, String(id), pack);
  if (!document) throw new Error(`${Class.documentName} "${String(id)}" does not exist!`);
  return document;
}

function allowed(verdict: boolean | void, hook: string, document: Document, args: unknown[], options: Data): boolean {
  if (verdict === false) return false;
  return !!options.noHook || Hooks.call(hook + document.documentName, document, ...args, options, game.userId);
}

async function send(
  action: Action,
  Class: typeof Document,
  entries: Data[],
  operation: Operation,
): Promise<Document[]> {
  if (!entries.length) return [];
  const { parent, data: _data, updates: _updates, ids: _ids, ...options } = operation;
  const write = { action, documentName: Class.documentName, parentUuid: parent?.uuid ?? null, options };
  return ask("write", { ...write, pack: operation.pack ?? undefined, entries: entries as Source[] }, receive);
}

/** As in Foundry, invalid data is reported and skipped: the call still resolves. */
export async function requestCreate(Class: typeof Document, all: object[], given: Operation): Promise<Document[]> {
  const operation = begin("create", Class, given);
  const documents: Document[] = [];
  for (const input of all) {
    const data = input instanceof DataModel ? input.toObject() : expandObject(input);
    if (!operation.keepId) delete data._id;
    const document = attempt(
      `a new ${Class.documentName}`,
      () => new Class(data, { parent: operation.parent, pack: operation.pack }),
    );
    if (!document) continue;
    const verdict = await document._preCreate(data, operation, game.user);
    if (allowed(verdict, "preCreate", document, [data], operation)) documents.push(document);
  }
  operation.data = documents.map((document) => document._source);
  if (!documents.length || (await Class._preCreateOperation(documents, operation, game.user)) === false) return [];
  const sources = documents.map((document) => document._source);
  return send("create", Class, sources, operation);
}

export async function requestUpdate(Class: typeof Document, all: object[], given: Operation): Promise<Document[]> {
  const operation: Operation = { diff: true, recursive: true, ...begin("update", Class, given) };
  const documents: Document[] = [];
  const updates: Data[] = [];
  for (const input of all) {
    const asked = readChanges(input);
    const document = stored(Class, operation, asked._id);
    const changes = presentChanges(document._cleanChanges(asked));
    const verdict = await document._preUpdate(changes, operation, game.user);
    if (!allowed(verdict, "preUpdate", document, [changes], operation)) continue;
    const options = { diff: operation.diff, recursive: operation.recursive };
    const diff = attempt(`an update of ${document.uuid}`, () => document._diff(readChanges(changes), options));
    if (!diff || (operation.diff && !Object.keys(diff).length)) continue;
    documents.push(document);
    updates.push({ ...presentChanges(diff), _id: document.id });
  }
  operation.updates = updates;
  if (!documents.length || (await Class._preUpdateOperation(documents, operation, game.user)) === false) return [];
  return send("update", Class, operation.updates.map(readChanges), operation);
}

export async function requestDelete(Class: typeof Document, all: string[], given: Operation): Promise<Document[]> {
  const operation = begin("delete", Class, given);
  const collection =
    operation.parent?.getEmbeddedCollection(Class.documentName) ?? topCollection(Class.documentName, operation.pack);
  const documents: Document[] = [];
  for (const id of new Set(operation.deleteAll ? collection?.keys() : all)) {
    const document = stored(Class, operation, id);
    const verdict = await document._preDelete(operation, game.user);
    if (allowed(verdict, "preDelete", document, [], operation)) documents.push(document);
  }
  operation.ids = documents.map(({ id }) => id);
  if (!documents.length || (await Class._preDeleteOperation(documents, operation, game.user)) === false) return [];
  const entries = operation.ids.map((_id) => ({ _id }));
  return send("delete", Class, entries, operation);
}
