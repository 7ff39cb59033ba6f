// The values that decide how a thing plays. A default that stands in for one is a guess, so a copy always states them.
import { PROFILES, uses, type Ruleset } from "../rules/index.ts";
import type { Draft } from "./draft.ts";
import { attributePath } from "./fields/field.ts";
import type { DraftType } from "./fields/index.ts";
import { valueAt } from "./plain-document.ts";

export function essentialPaths(draft: Draft, ruleset: Ruleset): string[] {
  const profile = PROFILES[ruleset];
  const damage = uses(profile, "flatDamage") ? "damage.flat" : "damage.formula";
  const attributes = profile.attributes.map(attributePath);
  const attacks = valueAt(draft, "use") === "attack";
  const harms = attacks || Boolean(valueAt(draft, "damage.formula"));
  const blow = [...(attacks ? ["kind"] : []), ...(harms ? [damage] : [])];
  const paths: Record<DraftType, string[]> = {
    character: attributes,
    monster: [...attributes, `basicAttack.${damage}`],
    weapon: ["kind", damage],
    armor: ["protection"],
    ability: ["use", "cost", ...blow],
    consumable: harms ? ["use", ...blow] : [],
    gear: [],
    skill: ["attribute", "bonus"],
    trait: ["text"],
    effect: ["delivery"],
    note: [],
  };
  return [
    ...paths[draft.type],
    ...(valueAt(draft, "area.shape") ? ["area.size"] : []),
    ...(valueAt(draft, "uses.max") ? ["uses.per"] : []),
  ];
}
