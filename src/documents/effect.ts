import { alwaysShowIcon, changesOf, coreTurnsOf, iconNeedsDuration, neverShowsIcon } from "../compat.ts";
import { isAtHalfHp } from "../data/actor/half.ts";
import { eachTurnOf, flagsIn, keyMeantBy, turnsOf } from "../data/effects.ts";
import { givesToBearer } from "../data/item/equipment.ts";
import { isByEngine } from "../engine/operation.ts";
import { localize, notify } from "../foundry/i18n.ts";
import { isOurActor, isOurItem } from "../foundry/lookup.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { conditionOf, statusKey } from "../rules/index.ts";
import { followingMaximum } from "./pools.ts";

/** One that ends by itself, acts each turn, or came from an item. Foundry knows none of that, and would draw no icon. */
function isPassing(effect: ActiveEffect): boolean {
  const { on, until } = flagsIn(effect);
  return effect.parent instanceof Actor && Boolean(turnsOf(effect) || until || on || eachTurnOf(effect));
}

/** A5: a condition of the GM's own asks for its icon. */
export function showsOnToken(effect: ActiveEffect): boolean {
  return isPassing(effect) || effect.flags[SYSTEM_ID]?.onToken === true;
}

/** C10, S6: the token HUD offers every status to a token's owner. An antidote or an undo is the engine's write. */
function mayChange(effect: ActiveEffect, change: "give" | "end", options: object): boolean {
  if (game.user.isGM || isByEngine(options) || !(effect.parent instanceof Actor)) return true;
  const status = [...effect.statuses].find((each) => conditionOf(each)?.gmOnly?.includes(change));
  if (!status) return true;
  const own = `AH.Situation.Refusal.${status}`;
  const key = game.i18n.has(own) ? own : `AH.Module.gmOnly.${change}`;
  notify("warn", localize(key, { status: { key: statusKey(status) } }));
  return false;
}

/** The engine cuts the pools itself, in order with its other writes. */
async function movingMaximum<Value>(
  options: { parent?: unknown } | undefined,
  write: () => Promise<Value>,
): Promise<Value> {
  return isByEngine(options) ? write() : followingMaximum(options?.parent, false, write);
}

/** Users of other systems type `system.hp.max`. What an ability gives in play was warned of when it was written. */
function warnOfIdleChanges(effects: readonly unknown[], options: object | undefined): void {
  for (const effect of isByEngine(options) ? [] : effects) {
    if (!(effect instanceof HeroicEffect)) continue;
    for (const change of changesOf(effect)) {
      const meant = keyMeantBy(change);
      if (meant) notify("warn", localize("AH.Ability.idleChange", { name: effect.name, path: change.key, meant }));
    }
  }
}

export class HeroicEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...args: Parameters<typeof ActiveEffect.createDocuments<Temporary>>
  ): ReturnType<typeof ActiveEffect.createDocuments<Temporary>> {
    const created = await movingMaximum(args[1], async () => super.createDocuments(...args));
    warnOfIdleChanges(created, args[1]);
    return created;
  }

  static override async updateDocuments(
    ...args: Parameters<typeof ActiveEffect.updateDocuments>
  ): ReturnType<typeof ActiveEffect.updateDocuments> {
    const updated = await movingMaximum(args[1], async () => super.updateDocuments(...args));
    warnOfIdleChanges(updated, args[1]);
    return updated;
  }

  static override async deleteDocuments(
    ...args: Parameters<typeof ActiveEffect.deleteDocuments>
  ): ReturnType<typeof ActiveEffect.deleteDocuments> {
    return movingMaximum(args[1], async () => super.deleteDocuments(...args));
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | void> {
    return mayChange(this, "give", args[1]) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | void> {
    return mayChange(this, "end", args[1]) && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | void> {
    return mayChange(this, "end", args[0]) && super._preDelete(...args);
  }

  /** v14 would end a duration in rounds by its own count. The v13 typings lack this getter. */
  get isExpiryTrackable(): boolean {
    const isOursToCount = this.parent instanceof Actor && coreTurnsOf(this) !== null;
    return !isOursToCount && Reflect.get(ActiveEffect.prototype, "isExpiryTrackable", this) === true;
  }

  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    const [item, bearer]: unknown[] = [this.parent, this.target];
    if (flagsIn(this).atHalf && isOurActor(bearer) && !isAtHalfHp(bearer)) return true;
    if (!this.transfer || !isOurItem(item)) return false;
    return !givesToBearer(item);
  }

  override get isTemporary(): boolean {
    return super.isTemporary || (iconNeedsDuration() && showsOnToken(this));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // A10: a passive ability is never used, so its effects can only be its bearer's.
    if (foundry.utils.getProperty(this.parent ?? {}, "system.use") === "passive") this.transfer = true;
    if (showsOnToken(this) || (this.statuses.size > 0 && !neverShowsIcon(this))) Object.assign(this, alwaysShowIcon());
  }
}
