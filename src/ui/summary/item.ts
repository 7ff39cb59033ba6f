// What an item does, in one plain sentence built from its data.
import { localize, signed } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { statusKey, uses } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { canBeDelivered, deliveryOf } from "../sheets/effect/delivery.ts";
import { effectClause } from "./effect.ts";
import {
  capitalised,
  counted,
  damagePhrase,
  listed,
  phrase,
  poolPhrase,
  present,
  spaced,
  type Maybe,
} from "./words.ts";

type Usable = Item.OfType<"ability"> | Item.OfType<"consumable">;
type Aimed = Usable | Item.OfType<"weapon">;

const within = (range: number | null): Maybe => range !== null && phrase("within", { range });

function whom({ system: { range, targets, area } }: Aimed): string {
  if (!area.shape) return spaced(targets === null ? phrase("anyTargets") : counted("targets", targets), within(range));
  const inside = phrase(`area.${area.shape}`, { who: phrase(area.foesOnly ? "foes" : "everyone"), size: area.size });
  if (area.shape !== "circle") return inside;
  return spaced(
    inside,
    range ? phrase("area.centred", { range }) : phrase(range === 0 ? "area.roundUser" : "area.anywhere"),
  );
}

function damageClause(item: Aimed, attacks: boolean): Maybe {
  const { damage, halfOnMiss } = item.system;
  const dice = uses(profile(), "damageDice");
  const addsWeapon = item.type !== "weapon" && item.system.addWeapon;
  // C3: in d6 combat an attack's damage is added to its roll.
  const flat = damage.flat > 0 && (dice || !attacks ? String(damage.flat) : signed(damage.flat));
  const amount = (dice && damage.formula) || flat;
  const own = amount && damagePhrase(amount, damage.element, dice && damage.raw);
  const dealt = addsWeapon ? phrase(own ? "plusWeapon" : "weaponDamage", { damage: own || "" }) : own;
  return dealt && spaced(phrase("deals", { damage: dealt }), attacks && halfOnMiss && phrase("halfOnMiss"));
}

function harmClauses(item: Aimed, attacks: boolean): Maybe[] {
  return [damageClause(item, attacks), item.system.poison.kind && phrase("poisons")];
}

function attackClauses(item: Aimed): Maybe[] {
  const defense = { key: statKey(item.type === "weapon" ? "defense" : item.system.against) };
  const attack = phrase(uses(profile(), "defenses") ? "attacksDefense" : "attacks", { whom: whom(item), defense });
  return [attack, ...harmClauses(item, true)];
}

function supportClauses(item: Usable): Maybe[] {
  const { healing, cures } = item.system;
  const restoring = item.type === "consumable" && item.system.restoring;
  const amounts = listed([healing && poolPhrase(healing, "hp"), restoring && poolPhrase(restoring, "sp")]);
  return [
    amounts && phrase("restores", { amounts }),
    ...cures.map((status) => phrase("cures", { name: { key: statusKey(status) } })),
    ...harmClauses(item, false),
  ];
}

function reactionClause({ system: { reaction, reactionAmount: amount, range } }: Usable): Maybe {
  const ally = spaced(phrase("ally"), within(range));
  const whose = range === 0 ? phrase("user") : phrase("userOrAlly", { ally });
  return reaction && phrase(`reaction.${reaction}`, { amount, whose: reaction === "take" ? ally : whose });
}

function usableClauses(item: Usable, reachesTargets: boolean): Maybe[] {
  const { use, meters } = item.system;
  if (use === "passive") return [];
  if (use === "movement") return [phrase("moves", { meters })];
  const reaction = reactionClause(item);
  if (use === "attack") return [...attackClauses(item), reaction];
  const clauses = present(supportClauses(item));
  const reaches = (clauses.length > 0 || reachesTargets) && phrase("reaches", { whom: whom(item) });
  return clauses.length > 0 ? [reaches, ...clauses, reaction] : [reaction || reaches];
}

function wornClauses({ system: { protection, speed } }: Item.Known): Maybe[] {
  const bonuses = listed([
    protection ? `${localize(statKey("armor"))} ${signed(protection)}` : "",
    speed && uses(profile(), "speed") ? `${localize("AH.Sheet.Term.speed")} ${signed(speed)}` : "",
  ]);
  return [bonuses && phrase("worn", { bonuses })];
}

function costClauses({ system }: Usable): Maybe[] {
  const { use, cost, reaction, offTurn, offTurnActions } = system;
  if (use === "passive") return [];
  const counts = use !== "movement" && uses(profile(), "actions");
  const actions = reaction ? offTurnActions : system.actions;
  // One action on its user's own turn goes without saying.
  const isNotable = counts && (reaction ? actions > 0 : actions > 1);
  const costs = listed([cost > 0 && poolPhrase(cost, "sp"), isNotable && counted("actions", actions)]);
  return [
    costs && phrase("costs", { costs }),
    counts && !reaction && actions === 0 && phrase("noAction"),
    counts && !reaction && offTurn && phrase("offTurn"),
  ];
}

function supplyClause(item: Item.Known): Maybe {
  if (item.type === "weapon") {
    const name = item.system.kind === "ranged" && item.system.ammunition.trim();
    return name && phrase("ammunition", { name });
  }
  if (item.type !== "ability" || item.system.use === "passive") return null;
  const { max, per } = item.system.uses;
  return max ? phrase(`per.${per}`, { times: counted("times", max) }) : null;
}

/** In the user's language, as plain text. Blank for an item with no rules, such as a rope. */
export function itemSentence(item: Item.Known): string {
  const effects = item.effects.filter((effect) => !effect.disabled && canBeDelivered(effect));
  const usable = item.type === "ability" || item.type === "consumable" ? item : null;
  const reachesTargets = effects.some((effect) => deliveryOf(effect) === "hit");
  const [firstEffect, ...laterEffects] = effects.map((effect, at) => effectClause(effect, effects[at - 1]));
  const does = listed([
    ...(item.type === "weapon" ? attackClauses(item) : []),
    ...(usable ? usableClauses(usable, reachesTargets) : wornClauses(item)),
    firstEffect,
  ]);
  const needs = [...(usable ? costClauses(usable) : []), supplyClause(item)];
  const sentence = present([does, ...laterEffects, ...needs]).join("; ");
  return sentence && `${capitalised(sentence)}.`;
}
