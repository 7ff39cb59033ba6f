import { actionTitle, innateAction } from "../../data/actions.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { attributeKey } from "../../foundry/labels.ts";
import { findActor, findItem, isOurActor } from "../../foundry/lookup.ts";
import { iconPath } from "../../foundry/system.ts";
import type { Attribute } from "../../rules/index.ts";
import { named, pressAll } from "../press.ts";
import { clickInnate, clickItem, clickTest, type Click } from "../rolls.ts";
import { faceName, faceOf } from "./limited.ts";
import type { Shortcut } from "./shortcuts.ts";

const HOTBAR_SLOTS = 50;
const SLOTS_A_PAGE = 10;

interface Resolved {
  name: string;
  img: string;
  run: (click: Click) => Promise<void>;
}

function resolvedTest(actor: Actor.Known, attribute: Attribute, skill?: string): Resolved {
  return {
    name: `${skill ?? localize(attributeKey(attribute))} (${faceName(actor)})`,
    img: iconPath(`${skill === undefined ? "attributes" : "skills"}/${attribute}`),
    run: async (click) => clickTest(actor, attribute, click, skill),
  };
}

/** An item that was handed back, or bought again, has a new id. Its macro still has its name. */
function successorOf(shortcut: { item: string }): Item.Known | null {
  const command = commandOf(shortcut);
  const names = game.macros.filter((macro) => macro.command === command).map(({ name }) => name);
  const holder = findActor(shortcut.item.replace(/\.Item\.\w+$/, ""));
  return findItem(holder?.items.find(({ name }) => names.includes(name))?.uuid ?? "");
}

function resolve(shortcut: Shortcut): Resolved | null {
  const item = "item" in shortcut ? (findItem(shortcut.item) ?? successorOf(shortcut)) : null;
  const actor: unknown = "item" in shortcut ? item?.actor : findActor(shortcut.actor);
  if (!isOurActor(actor)) return null;
  if ("attribute" in shortcut) return resolvedTest(actor, shortcut.attribute);
  if ("skill" in shortcut) {
    const skill = actor.system.skills.find(({ name }) => name === shortcut.skill);
    return skill ? resolvedTest(actor, skill.attribute, skill.name) : null;
  }
  if ("attack" in shortcut) {
    const action = innateAction(actor, shortcut.attack);
    return (
      action && {
        name: actionTitle(action),
        img: action.img,
        run: async (click) => clickInnate(actor, shortcut.attack, click),
      }
    );
  }
  return item && { ...faceOf(item), run: async (click) => clickItem(actor, item, click) };
}

function warnGone(shortcut: Shortcut): void {
  if ("skill" in shortcut && findActor(shortcut.actor))
    notify("warn", localize("AH.Refusal.skillUnknown", { name: shortcut.skill }));
  else notify("warn", localize("item" in shortcut ? "AH.Sheet.Shortcut.itemGone" : "AH.Refusal.actorGone"));
}

function commandOf(shortcut: Shortcut): string {
  return `await game.system.runShortcut(${JSON.stringify(shortcut)}, event);`;
}

/** The hotbar's slots that hold it. It may be in none, and run from the macro directory. */
function slotsOf(shortcut: Shortcut): string {
  const command = commandOf(shortcut);
  const slots = Object.entries(game.user.hotbar).filter(([, id]) => game.macros.get(id)?.command === command);
  return [named(command), ...slots.map(([slot]) => `#hotbar [data-slot="${slot}"]`)].join();
}

export async function runShortcut(shortcut: Shortcut, click: Click): Promise<void> {
  const resolved = resolve(shortcut);
  if (resolved) await pressAll(slotsOf(shortcut), async () => resolved.run(click));
  else warnGone(shortcut);
}

/** The slot that holds this command already, or else the first free one. */
function slotFor(command: string): number | undefined {
  const slots = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1);
  const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot] ?? "");
  return slots.find((slot) => macroIn(slot)?.command === command) ?? slots.find((slot) => !macroIn(slot));
}

/** With no slot given it finds one, and says which. */
export async function addShortcut(shortcut: Shortcut, given?: number): Promise<void> {
  const resolved = resolve(shortcut);
  if (!resolved) return warnGone(shortcut);
  const { name, img } = resolved;
  const command = commandOf(shortcut);
  const slot = given ?? slotFor(command);
  if (slot === undefined) return notify("warn", localize("AH.Character.hotbarFull"));
  const known = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  await known?.update({ name, img });
  const macro = known ?? (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (!macro) return;
  await game.user.assignHotbarMacro(macro, slot);
  const place = { key: slot % SLOTS_A_PAGE, page: Math.ceil(slot / SLOTS_A_PAGE) };
  if (given === undefined) notify("info", localize("AH.Character.onHotbar", { name, ...place }));
}
