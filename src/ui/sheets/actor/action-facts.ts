// What a row says of an attack or an ability before it is used.
import { attackStat } from "../../../data/actions.ts";
import { formulaValue } from "../../../data/actor/roll-data.ts";
import type { Action } from "../../../data/card/action.ts";
import { combatKindOf } from "../../../data/slot.ts";
import { localize, signed } from "../../../foundry/i18n.ts";
import { statKey } from "../../../foundry/labels.ts";
import { findItem } from "../../../foundry/lookup.ts";
import { combatUses, D6_ATTACK_ATTRIBUTE, ELEMENTS, statusKey, type Reach } from "../../../rules/index.ts";
import { formulaFault } from "../fields.ts";
import type { Row } from "../rows.ts";

type Facts = Pick<Row, "tags" | "bonus" | "amount" | "amountLabel" | "fault">;

function costTags(
  { actions, offTurnActions, meters }: NonNullable<Action["cost"]>,
  counted: boolean,
): (string | false)[] {
  if (meters !== null) return [localize("AH.Sheet.Tag.moves", { meters })];
  return [
    counted && actions !== 1 && localize("AH.Sheet.Tag.actions", { count: actions }),
    counted && offTurnActions !== null && localize("AH.Sheet.Tag.offTurn"),
  ];
}

function reachTags({ range, targets, area }: Reach): (string | false)[] {
  // A cone or a line starts at its user, whatever range is stored.
  const hasRange = range !== null && range > 0 && (area === null || area.shape === "circle");
  return [
    hasRange && localize("AH.Sheet.Tag.range", { meters: range }),
    area !== null && localize(`AH.Character.Area.${area.shape}`, { meters: area.size }),
    area === null && targets !== null && targets > 1 && localize("AH.Character.targets", { count: targets }),
  ];
}

function elementName(element: string): string {
  // A module that added it may have been switched off since.
  return localize(ELEMENTS[element]?.label ?? element);
}

function withValues(formula: string, { system }: Actor.Known): string {
  return formula.replaceAll(/@([\p{L}\d.]+)/gu, (written, name: string) =>
    String(formulaValue(system, name) ?? written),
  );
}

export function actionFacts(actor: Actor.Known, action: Action, name: string): Facts {
  const { attack, damage, healing, restoring, cures, dose, sp, cost, reach, ammunition } = action;
  const kind = combatKindOf(actor);
  const [defenses, dice] = [combatUses(kind, "defenses"), combatUses(kind, "damageDice")];
  const { stats, attributes } = actor.system;
  const tags = [
    attack !== null && localize(statKey(attack.kind)),
    attack !== null && defenses && localize("AH.Sheet.Tag.against", { defense: { key: statKey(attack.against) } }),
    ...(reach ? reachTags(reach) : []),
    damage?.element ? elementName(damage.element) : false,
    sp > 0 && `${sp} ${localize(statKey("sp"))}`,
    ...(cost ? costTags(cost, combatUses(kind, "actions")) : []),
    dice && damage?.raw === true && localize("AH.Sheet.Tag.raw"),
    ammunition !== undefined &&
      `${ammunition.name} ×${findItem(`${actor.uuid}.Item.${ammunition.item}`)?.system.quantity ?? 0}`,
    dose !== null && localize("AH.Sheet.Tag.poison"),
    ...cures.map((status) => localize("AH.Sheet.Tag.cures", { status: { key: statusKey(status) } })),
  ];
  const amounts = [
    damage && (dice ? damage.formula : attack ? signed(damage.flat) : String(damage.flat)),
    healing && `${healing} ${localize(statKey("hp"))}`,
    restoring && `${restoring} ${localize(statKey("sp"))}`,
  ];
  const formulas = [...(damage && dice ? [damage.formula] : []), ...[healing, restoring].filter(Boolean)];
  const bonus =
    attack && (defenses ? stats[attackStat(actor, attack.kind)] : attributes[D6_ATTACK_ATTRIBUTE[attack.kind]]).total;
  return {
    tags: tags.filter((tag) => typeof tag === "string"),
    bonus: bonus === null ? "" : signed(bonus),
    amount: withValues(amounts.filter(Boolean).join(", "), actor),
    amountLabel: localize(damage ? "AH.Action.damage" : "AH.Action.healing"),
    fault: formulas.map((formula) => formulaFault(formula, name, actor)).find(Boolean),
  };
}
