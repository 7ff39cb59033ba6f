// What the end of a fight, or a rest, ends and gives back (A5, A10).
import { effectChange, type Change } from "../../data/card/change.ts";
import { effectRecords } from "../../data/history.ts";
import { usesOf } from "../../data/item/ability.ts";
import { fightOf } from "../../data/slot.ts";
import { endsWithRest, withinReach } from "../../rules/history/index.ts";
import type { Period } from "../../rules/index.ts";

/** A rest also gives back the uses that a fight's end would. */
export function spentAbilities(actor: Actor.Known, period: Period): Item.OfType<"ability">[] {
  return actor.itemTypes.ability.filter((item) => {
    const uses = usesOf(item);
    return uses && uses.value < uses.max && (period === "rest" || item.system.uses.per === period);
  });
}

/** By purpose. It counts the effects that a card has ended, or undoing that card would bring them back afterwards. */
export function changesAfter(period: Period, actor: Actor.Known): Record<string, Change> {
  const changes: Record<string, Change> = {};
  const effects = withinReach(effectRecords(actor));
  const inFight = fightOf(actor) !== null;
  if (period === "rest" && effects.some((effect) => endsWithRest(effect, inFight))) {
    changes["rest"] = effectChange({ does: "rest", ...(inFight && { inFight }) });
  }
  if (period === "fight" && effects.some(({ until }) => until === "fight")) {
    changes["fightEnd"] = effectChange({ does: "fightEnd" });
  }
  for (const { id, system } of spentAbilities(actor, period)) {
    changes[`uses ${id}`] = { kind: "uses", item: id ?? "", amount: system.uses.max ?? 0 };
  }
  return changes;
}
