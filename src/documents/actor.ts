import { catchingUp } from "../commands/encounter/catch-up.ts";
import { formulaNames } from "../data/actor/roll-data.ts";
import { activeEffectsWith } from "../data/statuses.ts";
import { callDamageHooks } from "../engine/after-hooks.ts";
import { mirrorFallen } from "../engine/fallen-icon.ts";
import { isByEngine, tabId } from "../engine/operation.ts";
import { isOurActor } from "../foundry/lookup.ts";
import { iconPath } from "../foundry/system.ts";
import { conditionOf, isFallen, POOLS } from "../rules/index.ts";
import { withinLimits } from "./limits.ts";
import { followingMaximum, recordPools } from "./pools.ts";
import { withUsualRanges } from "./reach.ts";

const { getProperty, setProperty } = foundry.utils;

/** Null for a type that a module added. */
const ours = (actor: unknown): Actor.Known | null => (isOurActor(actor) ? actor : null);

function tokenDefaults({ type }: Actor.Known): object {
  const { TOKEN_DISPLAY_MODES: shown, TOKEN_DISPOSITIONS: side } = CONST;
  // On a scene with token vision, which is the default, a player with no sighted token sees nothing.
  const sight = { enabled: true };
  // Core turns a token to face the way that it walks, which would stand a portrait on its head.
  const both = { displayName: shown.HOVER, lockRotation: true };
  return type === "character"
    ? { ...both, actorLink: true, disposition: side.FRIENDLY, displayBars: shown.ALWAYS, sight }
    : { ...both, actorLink: false, disposition: side.HOSTILE, displayBars: shown.OWNER };
}

/** Cards name a monster by its token, which follows a new name unless it is a disguise. */
function renamesToken({ name, prototypeToken }: Actor, changes: object): boolean {
  const isGiven = (path: string): boolean => Boolean(getProperty(changes, path));
  return isGiven("name") && !isGiven("prototypeToken.name") && prototypeToken.name === name;
}

export class HeroicActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(data?.type === "monster" ? "monster" : "character");
    return { img, texture: { src: img } };
  }

  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...[data, operation]: Parameters<typeof Actor.createDocuments<Temporary>>
  ): ReturnType<typeof Actor.createDocuments<Temporary>> {
    return super.createDocuments(data?.filter(withinLimits).map(withUsualRanges), operation);
  }

  static override async updateDocuments(
    ...[updates, operation]: Parameters<typeof Actor.updateDocuments>
  ): ReturnType<typeof Actor.updateDocuments> {
    return catchingUp(operation, async () => super.updateDocuments(updates?.filter(withinLimits), operation));
  }

  override async update(...args: Parameters<Actor<SubType>["update"]>): Promise<this | undefined> {
    // Items can also be written through their actor.
    return followingMaximum(args[0]?.items && this, true, async () => super.update(...args));
  }

  /** A duplicate gets a name of its own. A token left with the original's would pass for a disguise from then on. */
  override clone<Save extends boolean | null | undefined = undefined>(
    ...[data, context]: Parameters<typeof Actor.prototype.clone<Save>>
  ): foundry.abstract.Document.Clone<this, Save> {
    if (!data || !context?.save || !renamesToken(this, data)) return super.clone(data, context);
    return super.clone({ ...data, prototypeToken: { ...data.prototypeToken, name: data.name } }, context);
  }

  /** Core knows only the status's own effect, and would add that beside an ability's that gives the same status. */
  override async toggleStatusEffect(
    ...[status, options]: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    return catchingUp(options, async () => {
      const giving = activeEffectsWith(this, status);
      if (giving.length === 0 || !conditionOf(status)) return super.toggleStatusEffect(status, options);
      if (options?.active) return true;
      await this.deleteEmbeddedDocuments("ActiveEffect", giving);
      return false;
    });
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = ours(this);
    actor?.statuses[isFallen(actor.system.hp) ? "add" : "delete"]("fallen");
  }

  override getRollData(): Record<string, unknown> {
    const actor = ours(this);
    return { ...super.getRollData(), ...(actor && formulaNames(actor.system)) };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = ours(this);
    if (!actor) return;
    Object.assign(options, { fromTab: tabId });
    const unset = Object.entries(tokenDefaults(actor)).filter(
      ([key]) => getProperty(data, `prototypeToken.${key}`) === undefined,
    );
    const empty = POOLS.filter((pool) => actor._source.system[pool].value === null);
    actor.updateSource({
      prototypeToken: Object.fromEntries(unset),
      system: Object.fromEntries(empty.map((pool) => [pool, { value: actor.system[pool].max }])),
    });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const actor = ours(this);
    if (!actor) return;
    if (!actor.isToken && renamesToken(actor, changed)) setProperty(changed, "prototypeToken.name", changed.name);
    if (!changed.system || isByEngine(options)) return;
    Object.assign(options, { fromTab: tabId });
    recordPools(actor, changed.system);
  }

  protected override _onCreate(
    data: Actor.CreateData,
    options: Actor.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    this.#mirrorFallen(options);
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    callDamageHooks(this, options);
    if (changed.system && !isByEngine(options)) this.#mirrorFallen(options);
  }

  /** In the tab that wrote: a user's two tabs would both add the icon. */
  #mirrorFallen(options: object): void {
    const actor = ours(this);
    if (getProperty(options, "fromTab") === tabId && actor) mirrorFallen(actor).catch(console.error);
  }
}
