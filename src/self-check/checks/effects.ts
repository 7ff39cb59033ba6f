import { addition, changesOf, changesUpdate, isAddition } from "../../compat.ts";
import { turnsOf } from "../../data/effects.ts";
import { poisonOf } from "../../data/situations.ts";
import { statusEffect, statusEffectId } from "../../data/statuses.ts";
import { byEngine, isByEngine } from "../../engine/operation.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { allStatuses } from "../../rules/index.ts";
import { present, same, soon, type Check } from "../check.ts";

const STRENGTH = "system.attributes.strength.bonus";

export const EFFECT_CHECKS: Check[] = [
  {
    id: "effect-ids",
    assumes: "an effect made with keepId keeps its id, and its flags merge, on world and synthetic actors",
    async run(stage) {
      const { base, actor } = await stage.unlinked();
      for (const each of [actor, base]) {
        const poison = { kind: "complex", amount: 0, streak: 1 } as const;
        const data = { ...statusEffect("poisoned", { poison }), _id: statusEffectId("poisoned") };
        await each.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
        const effect = present(`the effect on ${each.uuid}`, each.effects.get(statusEffectId("poisoned")));
        await effect.update({ flags: { [SYSTEM_ID]: { turns: 2 } } });
        same("the poison in its flags", poisonOf(each), poison);
      }
    },
  },
  {
    id: "effect-path",
    assumes: "an effect's writes go through its class, and _preCreate gets their options and can refuse",
    async run(stage) {
      const { actor } = await stage.unlinked();
      const Effect = ActiveEffect.implementation;
      const names = ["createDocuments", "updateDocuments", "deleteDocuments"];
      const spies = names.map((name) => stage.spy<[unknown, { parent?: unknown }?]>(Effect, name));
      const asked = stage.spy<[object, object]>(Effect.prototype, "_preCreate");
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Might" }], byEngine());
      await effect?.update({ name: "Vigour" });
      await effect?.delete();
      const seen = spies.map((calls) => calls.some(([, options]) => options?.parent === actor));
      same(names.join(", "), seen, [true, true, true]);
      same("our option in _preCreate", isByEngine(asked[0]?.[1]), true);
      stage.replace(Effect.prototype, "_preCreate", async () => false);
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Refused" }]);
      same("the effects after a refusal", actor.effects.size, 0);
    },
  },
  {
    id: "effect-duration",
    assumes: "a duration in rounds is stored in this generation's shape, where we read it",
    async run(stage) {
      const actor = await stage.actor();
      const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [
        { name: "Might", duration: { rounds: 2 } },
      ]);
      same("the turns that it lasts", turnsOf(present("the effect", effect)), 2);
    },
  },
  {
    id: "effect-changes",
    assumes: "changes apply before derived data, in v13's shape on either generation, and only while equipped",
    async run(stage) {
      const effects = [{ name: "Might", transfer: true, changes: [{ key: STRENGTH, mode: 2, value: "2" }] }];
      const actor = await stage.actor("character", [
        { name: "Belt", type: "gear", system: { equipped: true }, effects },
      ]);
      const gain = (): number => actor.system.attributes.strength.total - actor.system.attributes.strength.value;
      const belt = present("the item", actor.items.contents[0]);
      const effect = present("its effect", belt.effects.contents[0]);
      same("the gain from a compendium's shape", [gain(), changesOf(effect).map(isAddition)], [2, [true]]);
      await effect.update(changesUpdate([addition(STRENGTH, 3)]));
      same("the gain from the editor's shape", gain(), 3);
      await belt.update({ system: { equipped: false } });
      same("the gain once unequipped", gain(), 0);
    },
  },
  {
    id: "effect-lists",
    assumes: "a change that adds to a list pushes its one value, once",
    async run(stage) {
      const { actor } = await stage.unlinked();
      const data: object = changesUpdate([addition("system.resistant", "fire")]);
      await actor.createEmbeddedDocuments("ActiveEffect", [{ ...data, name: "Ward" }]);
      await actor.update({ system: { penalty: 1 } });
      same("the list, prepared and stored", [actor.system.resistant, actor._source.system.resistant], [["fire"], []]);
    },
  },
  {
    id: "effect-bearer",
    assumes: "an effect can set its transfer as it is prepared, and read its bearer when asked if it is suppressed",
    async run(stage) {
      const flags = { [SYSTEM_ID]: { atHalf: true } };
      const effects = [{ name: "Fury", transfer: false, flags, ...changesUpdate([addition(STRENGTH, 2)]) }];
      const { actor, base } = await stage.unlinked([
        { name: "Fury", type: "ability", system: { use: "passive" }, effects },
      ]);
      for (const each of [actor, base]) {
        const gains = [each.system.attributes.strength.bonus];
        await each.update({ system: { hp: { value: 25 } } });
        gains.push(each.system.attributes.strength.bonus);
        await present("the ability", each.items.contents[0]).update({ system: { use: "support" } });
        gains.push(each.system.attributes.strength.bonus);
        same(`the gain of ${each.uuid} when whole, at half HP, and once it is not passive`, gains, [0, 2, 0]);
      }
    },
  },
  {
    id: "statuses",
    assumes: "a toggled status has our fixed id, and dead means defeated",
    async run(stage) {
      const { fighters } = await stage.lineUp();
      const listed = allStatuses().filter((status) => CONFIG.statusEffects.find(({ id }) => id === status));
      same("the statuses on offer", listed, allStatuses());
      for (const { actor, combatant } of fighters.slice(0, 2)) {
        await actor.toggleStatusEffect("dead");
        same("the effects' ids", [...actor.effects.keys()], [statusEffectId("dead")]);
        same("defeated", combatant.isDefeated, true);
        await actor.toggleStatusEffect("dead");
        same("the effects left", actor.effects.size, 0);
      }
    },
  },
  {
    id: "fallen-icon",
    assumes: "a change of HP from outside, as on the token HUD, reaches the actor's _onUpdate",
    async run(stage) {
      const { actor } = await stage.unlinked();
      await actor.modifyTokenAttribute("hp", -50, true, true);
      await soon("the icon at 0 HP", () => [...actor.effects.keys()], [statusEffectId("fallen")]);
    },
  },
];
