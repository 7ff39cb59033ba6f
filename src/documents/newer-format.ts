// Refuses the writes to a newer format that no command makes: the token HUD, a drop, an imported file. It is in the
// documents, since a write with `noHook` passes every hook.
import { formatIn, isNewer, warnUntouched } from "../data/format.ts";
import { FORMAT } from "../foundry/system.ts";

type AnyDocument = foundry.abstract.Document.Any;

/** The members of a document that the guard overrides. */
declare class Writable {
  protected _preCreate(...args: unknown[]): Promise<boolean | void>;
  protected _preUpdate(changes: object, ...rest: unknown[]): Promise<boolean | void>;
  protected _preDelete(...args: unknown[]): Promise<boolean | void>;
}

function mayCreate(document: AnyDocument): boolean {
  const items = document instanceof Actor ? document.items : [];
  return ![document, ...items].some(isNewer) || warnUntouched(document.name);
}

/** Importing a file over a document is an update. */
function mayUpdate(document: AnyDocument, changes: object): boolean {
  return (!isNewer(document) && formatIn(changes) <= FORMAT) || warnUntouched(document.name);
}

/** A newer document can be deleted, but its items and effects cannot. */
function mayDelete(document: AnyDocument): boolean {
  const isPart = document instanceof Item || document instanceof ActiveEffect;
  return !isPart || !isNewer(document.parent) || warnUntouched(document.name);
}

// The typings cannot follow a mixin over several kinds of document, so it is written against the members above.
const asDocument = (document: Writable): AnyDocument => document as unknown as AnyDocument;

export function guarded<Base extends { name: string }>(base: Base): Base {
  class Guarded extends (base as unknown as typeof Writable) {
    protected override async _preCreate(...args: unknown[]): Promise<boolean | void> {
      return mayCreate(asDocument(this)) && super._preCreate(...args);
    }

    protected override async _preUpdate(changes: object, ...rest: unknown[]): Promise<boolean | void> {
      return mayUpdate(asDocument(this), changes) && super._preUpdate(changes, ...rest);
    }

    protected override async _preDelete(...args: unknown[]): Promise<boolean | void> {
      return mayDelete(asDocument(this)) && super._preDelete(...args);
    }
  }
  // Foundry names the class in its errors.
  return Object.defineProperty(Guarded, "name", { value: base.name }) as unknown as Base;
}
