import { CombatModel } from "../../data/combat.ts";
import { CombatantModel } from "../../data/combatant.ts";
import { storedPoolHistory } from "../../data/history.ts";
import { findActor } from "../../foundry/lookup.ts";
import { present, same, type Check } from "../check.ts";

const { getProperty } = foundry.utils;

const SWORD = { name: "Sword", type: "weapon" };

export const DOCUMENT_CHECKS: Check[] = [
  {
    id: "base-models",
    assumes: "a Combat and a Combatant of type base take our models",
    async run(stage) {
      const combat = await stage.combat();
      const [combatant] = await combat.createEmbeddedDocuments("Combatant", [{ name: "Self-check", hidden: true }]);
      same("the types", [combat.type, combatant?.type], ["base", "base"]);
      same("the Combat has our model", combat.system instanceof CombatModel, true);
      same("the Combatant has our model", combatant?.system instanceof CombatantModel, true);
    },
  },
  {
    id: "pre-create",
    assumes: "_preCreate sees prepared data, and what it changes is saved",
    async run(stage) {
      const { _source } = await stage.actor();
      same("a new character's stored HP", _source.system.hp.value, 50);
      same("its token is linked", _source.prototypeToken.actorLink, true);
    },
  },
  {
    id: "pre-update",
    assumes: "what _preUpdate adds to the changes is saved",
    async run(stage) {
      const actor = await stage.actor();
      await actor.update({ system: { stats: { hp: { override: 60 } } } });
      same("stored HP after a new maximum", actor._source.system.hp.value, 60);
    },
  },
  {
    id: "update-options",
    assumes: "an update's own options reach _preUpdate and _onUpdate",
    async run(stage) {
      const { base, actor } = await stage.unlinked();
      for (const each of [actor, base, await stage.combat()]) {
        const spies = ["_preUpdate", "_onUpdate"].map((name) => stage.spy<[object, { probe?: unknown }]>(each, name));
        const options: object = { probe: [{ deep: 1 }] };
        await (each instanceof Combat ? each.update({ sort: 7 }, options) : each.update({ name: "Probe" }, options));
        const seen = spies.map((calls) => calls[0]?.[1].probe);
        same(`the option on ${each.uuid}, before and after`, seen, [[{ deep: 1 }], [{ deep: 1 }]]);
      }
    },
  },
  {
    id: "write-order",
    assumes: "two writes sent at once to one document land in order, and diff: false sends what looks unchanged",
    async run(stage) {
      const actor = await stage.actor();
      const landed = stage.spy<[{ system?: { penalty?: number } }]>(actor, "_onUpdate");
      await Promise.all([3, 0].map(async (penalty) => actor.update({ system: { penalty } }, { diff: false })));
      const values = landed.map(([changes]) => changes.system?.penalty);
      same("the values as they landed, then the one that stands", [...values, actor.system.penalty], [3, 0, 0]);
    },
  },
  {
    id: "parallel-writes",
    assumes: "writes sent at once to an unlinked token's actor, its item and its effects all land",
    async run(stage) {
      const { actor, base } = await stage.unlinked([SWORD]);
      const [old] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Old" }]);
      await Promise.all([
        actor.update({ system: { hp: { value: 7 } } }),
        present("its item", actor.items.contents[0]).update({ name: "Edited" }),
        present("its effect", old).delete(),
        actor.createEmbeddedDocuments("ActiveEffect", [{ name: "New" }]),
      ]);
      const names = [...actor.items, ...actor.effects].map(({ name }) => name);
      same("its HP, item and effects", [actor.system.hp.value, ...names], [7, "Edited", "New"]);
      const recorded = [actor, base].map((each) => storedPoolHistory(each, "hp")?.changes.length ?? 0);
      same("the changes in its history of HP, and in its base actor's", recorded, [1, 0]);
    },
  },
  {
    id: "item-path",
    assumes: "an item's create, update and delete go through the Item class, with their parent",
    async run(stage) {
      const { base, actor } = await stage.unlinked();
      const names = ["createDocuments", "updateDocuments", "deleteDocuments"];
      const spies = names.map((name) => stage.spy<[unknown, { parent?: unknown }?]>(Item.implementation, name));
      for (const parent of [actor, base]) {
        const [item] = await parent.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
        await item?.update({ name: "Chain" });
        await item?.delete();
        const seen = spies.map((calls) => calls.some(([, options]) => options?.parent === parent));
        same(`${names.join(", ")} on ${parent.uuid}`, seen, [true, true, true]);
      }
    },
  },
  {
    id: "fields",
    assumes: "a number out of range is clamped, and a list is replaced whole",
    async run(stage) {
      const actor = await stage.actor();
      await actor.update({ system: { penalty: -5, steps: ["a", "b"] } });
      await actor.update({ system: { steps: ["c"] } });
      same("the number and the list", [actor.system.penalty, actor.system.steps], [0, ["c"]]);
    },
  },
  {
    id: "html-fields",
    assumes: "the server cleans the fields that the manifest lists as HTML",
    async run(stage) {
      const actor = await stage.actor();
      await actor.update({ system: { notes: '<p onclick="">Notes</p>' } });
      same("the stored notes", actor._source.system.notes, "<p>Notes</p>");
    },
  },
  {
    id: "synthetic-actor",
    assumes: "an unlinked token's actor is one object across updates, with its own UUID and data",
    async run(stage) {
      const { token, actor, base } = await stage.unlinked([SWORD]);
      await actor.update({ system: { hp: { value: 7 } } });
      await present("its item", actor.items.contents[0]).update({ name: "Edited" });
      await base.update({ system: { penalty: 2 } });
      await token.update({ name: "Renamed" });
      same("it is the same object", [token.actor === actor, findActor(actor.uuid) === actor], [true, true]);
      const values = ({ system, items }: Actor.Known): unknown => [
        system.hp.value,
        system.penalty,
        items.contents[0]?.name,
      ];
      same("its values", values(actor), [7, 2, "Edited"]);
      same("its base actor's", values(base), [50, 2, "Sword"]);
    },
  },
  {
    id: "token-items",
    assumes: "an item that an unlinked token inherits can be deleted, and made again under its id",
    async run(stage) {
      const { actor, base } = await stage.unlinked([SWORD]);
      const item = present("its item", actor.items.contents[0]);
      const data = { ...item.toObject(), name: "Restored" };
      const held = (): string[][] => [actor, base].map(({ items }) => items.map(({ id, name }) => `${id} ${name}`));
      await item.delete();
      same("the token's items and its base actor's, once deleted", held(), [[], [`${data._id} Sword`]]);
      await actor.createEmbeddedDocuments("Item", [{ ...data }], { keepId: true });
      same("the same, once made again", held(), [[`${item.id} Restored`], [`${item.id} Sword`]]);
    },
  },
  {
    id: "old-items",
    assumes: "an item's migrateData sees its data before defaults are filled in, and an update is not converted",
    run() {
      const system = { format: 1, description: "", use: "support", kind: "spiritual", range: 1 };
      const old: object = { name: "Heal", type: "ability", system };
      // The typings know only the present format.
      const item = new Item.implementation(old as Item.CreateData);
      const reach = (): unknown[] => ["range", "targets"].map((key) => getProperty(item, `system.${key}`));
      same("its range and targets", reach(), [null, null]);
      item.updateSource({ system: { range: 1 } });
      same("the same, after a range is typed", reach(), [1, null]);
    },
  },
  {
    id: "newer-format",
    assumes: "_preUpdate can refuse a write that skips the hooks, on an unlinked token's actor too",
    async run(stage) {
      const { base, actor } = await stage.unlinked();
      stage.replace(ui.notifications, "warn", () => undefined);
      for (const each of [actor, base]) {
        const { format } = each.system;
        await each.update({ system: { format: format + 1 } }, { noHook: true });
        same(`the format of ${each.uuid}`, each.system.format, format);
      }
    },
  },
];
