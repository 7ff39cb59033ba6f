// What each button and each special field of an actor's sheet does.
import { editPool, poolAfter } from "../../../commands/pool.ts";
import { INNATE_ATTACKS } from "../../../data/card/action.ts";
import { refuse } from "../../../engine/refusal.ts";
import { localize } from "../../../foundry/i18n.ts";
import { isOurItem } from "../../../foundry/lookup.ts";
import { ATTRIBUTES, isOneOf, POOLS } from "../../../rules/index.ts";
import { openDamageDialog } from "../../dialogs/gm-dialogs.ts";
import { saveEarnings } from "../../rewards/money.ts";
import { clickInnate, clickItem, clickTest } from "../../rolls.ts";
import { run } from "../../run.ts";
import { setEquipped } from "../equip.ts";
import { clickShare } from "../item/share.ts";
import type { Saver, SheetAction } from "../layout.ts";
import { confirmDeletion } from "../rows.ts";
import { saveField, write } from "../save.ts";
import { ITEM_TYPES } from "./item-lists.ts";
import { sendToHotbar } from "./keys.ts";
import { PICKER_ACTIONS } from "./picker.ts";
import { hasSkill, SKILL_ACTIONS } from "./skills.ts";
import { TRAIT_ACTIONS } from "./traits.ts";

type Action = SheetAction<Actor.Known>;

function itemAt(actor: Actor.Known, target: HTMLElement): Item.Known | undefined {
  const item: unknown = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset["itemId"] ?? "");
  return isOurItem(item) ? item : undefined;
}

/** An action on the item whose row was clicked. */
export function onItem(act: (item: Item.Known, ...click: Parameters<Action>) => unknown): Action {
  return (actor, target, event, view) => {
    const item = itemAt(actor, target);
    return item && act(item, actor, target, event, view);
  };
}

export const ACTOR_ACTIONS: Record<string, Action> = {
  ...SKILL_ACTIONS,
  ...TRAIT_ACTIONS,
  ...PICKER_ACTIONS,
  test: (actor, { dataset: { attribute } }, event) =>
    isOneOf(ATTRIBUTES, attribute) && clickTest(actor, attribute, event),
  useInnate(actor, target, event) {
    const attack = target.closest<HTMLElement>("[data-innate]")?.dataset["innate"];
    return isOneOf(INNATE_ATTACKS, attack) && clickInnate(actor, attack, event);
  },
  useItem: onItem(async (item, actor, _target, event) => clickItem(actor, item, event)),
  async openRow(_actor, target, _event, { described, redraw }) {
    const key = target.closest("li")?.dataset["key"];
    if (key && !described.delete(key)) described.add(key);
    await redraw();
  },
  toHotbar: async (actor, target) => sendToHotbar(actor, target),
  async toggleEditing(actor, _target, _event, view) {
    view.editing = !view.editing;
    if (view.editing && actor.type === "character") view.tab = "play";
    await view.redraw();
  },
  shareItem: onItem(clickShare),
  equipItem: onItem(async (item) => setEquipped(item, !item.system.equipped)),
  editItem: onItem(async (item) => item.sheet?.render(true)),
  deleteItem: onItem(
    async (item, actor, target) =>
      (await confirmDeletion(item.name, target)) && actor.items.get(item.id ?? "")?.delete(),
  ),
  async createItem(actor, { dataset: { type } }) {
    if (!isOneOf(ITEM_TYPES, type)) return;
    const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    // With an id of its own, a blank item does not join the last blank one.
    const data = { _id: foundry.utils.randomID(), name: localize(`TYPES.Item.${type}`), type, sort };
    const item = await Item.implementation.create(data, { parent: actor, keepId: true });
    await item?.sheet?.render(true);
  },
  async showStat(actor, { dataset: { stat } }, _event, view) {
    if (actor.type === "monster") view.editing = true;
    else view.tab = "numbers";
    (await view.redraw()).querySelector<HTMLElement>(`[name="system.stats.${stat}.override"]`)?.focus();
  },
  async resetStat(actor, target) {
    // The button goes once it has done its job.
    const field = target.parentElement?.querySelector("input");
    field?.focus();
    await write(actor, field?.name ?? "", null);
  },
  damageOrHeal: async (actor) => openDamageDialog([actor.uuid]),
};

export const ACTOR_SAVERS: Record<string, Saver<Actor.Known>> = {
  async pool(actor, { name, value: entry, target }) {
    const pool = target.dataset["pool"];
    if (!isOneOf(POOLS, pool)) return;
    // Commands reach only the world's actors.
    if (actor.pack) return write(actor, name, poolAfter(actor, pool, entry));
    return run(editPool, { actor: actor.uuid, pool, entry });
  },
  earnings: saveEarnings,
  async item(actor, entry) {
    const item = itemAt(actor, entry.target);
    return item && saveField(item, entry);
  },
  async skillName(actor, entry) {
    const others = actor.system.skills.filter((_, index) => entry.name !== `system.skills.${index}.name`);
    if (hasSkill(others, entry.value)) refuse("AH.Sheet.skillTaken", { name: entry.value });
    return saveField(actor, entry);
  },
};
