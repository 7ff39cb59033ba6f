import { expect, onTestFinished, test } from "vitest";
import { ATTACK_KINDS, automaticStats, byName, PROFILES, statExpression, usedStats } from "../../../src/rules/index.ts";

const inputs = {
  attributes: { strength: 4, dexterity: 1, intelligence: 2, resistance: 3, spirit: 8 },
  ranks: byName(ATTACK_KINDS, () => 1),
  protection: 2,
  speed: -9,
  hasPath: true,
};

test("a change to one profile's formula counts, and in that ruleset alone", () => {
  const { hp } = PROFILES.d6.stats;
  const { text } = hp;
  onTestFinished(() => void (hp.text = text));
  expect(automaticStats("d6", inputs).hp).toBe(15);
  hp.text = "2 × @resistance + ⌊@spirit / 3⌋";
  expect([automaticStats("d6", inputs).hp, automaticStats("combined", inputs).hp]).toEqual([8, 15]);
});

test("a stat's formula may be negative, gives each name's value, and refuses a name that it lacks", () => {
  expect(automaticStats("erigor", inputs).initiative).toBe(-6);
  expect(["@mod.dexterity", "@rank.melee", "@speed"].map((name) => statExpression(name)(inputs))).toEqual([-2, 1, -9]);
  expect(() => statExpression("@mod.luck")).toThrow(expect.objectContaining({ fault: "unknownName" }));
});

test("the stats in use follow the kind of combat and of actor", () => {
  expect(usedStats(PROFILES.d6, "character")).toEqual(["hp", "sp", "armor", "damageBonus", "bag"]);
  expect(usedStats(PROFILES.erigor, "monster").slice(0, 4)).toEqual(["hp", "sp", "attack", "armor"]);
});
