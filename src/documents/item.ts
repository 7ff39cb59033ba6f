import { documentTypes } from "../../system.json";
import { payToDraw } from "../commands/encounter/weapons.ts";
import { learningOnArrival } from "../data/item/arrival.ts";
import { isByEngine } from "../engine/operation.ts";
import { isOurItem } from "../foundry/lookup.ts";
import { storingConversions } from "../data/format-1/item.ts";
import { iconPath } from "../foundry/system.ts";
import { followingMaximum } from "./pools.ts";
import { followUsualRange, hasPossibleReach, needsBlankRange, withUsualRange } from "./reach.ts";
import { joiningStacks } from "./stacks.ts";

export class HeroicItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = String(data?.type);
    return type in documentTypes.Item ? { img: iconPath(type) } : super.getDefaultArtwork(data);
  }

  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...args: Parameters<typeof Item.createDocuments<Temporary>>
  ): ReturnType<typeof Item.createDocuments<Temporary>> {
    const given = args[0]?.filter(hasPossibleReach).map(withUsualRange);
    return followingMaximum(args[1]?.parent, true, async () =>
      joiningStacks(given, args[1], async (data) => super.createDocuments(data, args[1])),
    );
  }

  static override async updateDocuments(
    ...args: Parameters<typeof Item.updateDocuments>
  ): ReturnType<typeof Item.updateDocuments> {
    return followingMaximum(args[1]?.parent, true, async () =>
      super.updateDocuments(...(await storingConversions(args[0]?.filter(hasPossibleReach), args[1]))),
    );
  }

  static override async deleteDocuments(
    ...args: Parameters<typeof Item.deleteDocuments>
  ): ReturnType<typeof Item.deleteDocuments> {
    return followingMaximum(args[1]?.parent, true, async () => super.deleteDocuments(...args));
  }

  /** An inline roll in the description reads `@names` as the item's own formulas do. */
  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...this.actor?.getRollData() };
  }

  /** A macro that calls core's own `Item.createDocuments` does not come through ours. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if (needsBlankRange(args[0])) this.updateSource({ system: { range: null } });
    const [, options, user] = args;
    const system = !isByEngine(options) && learningOnArrival(this.type, this.actor, user);
    if (system) this.updateSource({ system });
    return super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    const item: unknown = this;
    if (isOurItem(item)) followUsualRange(item, args[0]);
    const isEquipped = (data: object): boolean => foundry.utils.getProperty(data, "system.equipped") === true;
    if (this.type === "weapon" && isEquipped(args[0]) && !isEquipped(this)) return payToDraw(this.actor);
  }
}
