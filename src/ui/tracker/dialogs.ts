// The GM's windows for an encounter, loaded on demand.
import { correctTurn, SCENE_LIMITS, setSceneModifiers } from "../../commands/encounter/corrections.ts";
import { startCombat } from "../../commands/encounter/initiative.ts";
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf, turnStatsOf } from "../../data/combatant.ts";
import { groupName, inGroups } from "../../data/groups.ts";
import type { Slot } from "../../data/slot.ts";
import { editableCount, localize } from "../../foundry/i18n.ts";
import { budgetOf } from "../../rules/encounter/index.ts";
import { ATTACK_KINDS, combatUses, type AttackKind } from "../../rules/index.ts";
import { allTyped, openForm, typed, typedCount } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { unrolledByName } from "./names.ts";

const SAVE = { action: "save", label: "AH.Encounter.save", icon: "fa-check" };

function sideOf({ actor, token }: Combatant): string {
  const friendly = actor?.hasPlayerOwner || actor?.type === "character";
  return friendly || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? "party" : "foes";
}

/** E3: the ambushers act in the order in which they were ticked. A group is ticked as one. */
export function openAmbush(combat: Combat.Stored): void {
  const standing = combat.turns
    .flatMap(({ id }) => membersOf(combat).get(id ?? "") ?? [])
    .filter((each) => !isOut(each));
  const able = inGroups(encounterOf(combat), standing.sort(unrolledByName));
  const uuidsWith = (first: string): string[] =>
    able.flatMap((each) => (each[0].uuid === first ? each.map(({ uuid }) => uuid) : []));
  let side: string | undefined;
  let picked: string[] = [];
  openForm({
    title: localize("AH.Encounter.surpriseRound"),
    template: "tracker/ambush",
    context: {
      candidates: able.map((each) => ({
        uuid: each[0].uuid,
        name: groupName(each),
        img: each[0].img,
        side: sideOf(each[0]),
      })),
    },
    buttons: [{ action: "start", label: "AH.Encounter.startAmbush", icon: "fa-user-ninja" }],
    preview(values, form) {
      const boxes = [...form.querySelectorAll<HTMLInputElement>("[name=ambushers]")];
      if (side !== typed(values, "side")) {
        side = typed(values, "side");
        for (const box of boxes) box.checked = box.dataset["side"] === side;
      }
      const ticked = boxes.filter(({ checked }) => checked).map(({ value }) => value);
      picked = [...new Set([...picked.filter((uuid) => ticked.includes(uuid)), ...ticked])];
      for (const box of boxes) {
        const place = box.parentElement?.querySelector("b");
        if (place) place.textContent = box.checked ? String(picked.indexOf(box.value) + 1) : "";
      }
    },
    submit: async () => run(startCombat, { combat: combat.uuid, ambushers: picked.flatMap(uuidsWith) }),
  });
}

export function openCorrection({ combat, combatant, state }: Slot): void {
  const budget = budgetOf(state, combatant.id, turnStatsOf(combatant));
  const shown = { actions: String(budget.actions), meters: editableCount(budget.meters) };
  const holds = state.fighters[combatant.id]?.turn.holdsHeroic;
  const measured = combatUses(state.kind, "meters");
  openForm({
    title: localize("AH.Encounter.correctOf", { name: combatant.name }),
    template: "tracker/correction",
    context: { ...shown, holds, measured },
    buttons: [SAVE],
    async submit(values) {
      // Play goes on while this is open, so only what the GM changed is sent.
      const now = budgetOf(encounterOf(combat), combatant.id, turnStatsOf(combatant));
      const changed = (name: keyof typeof shown): number | string | undefined =>
        typed(values, name) === shown[name] ? undefined : typedCount(values, name, now[name]);
      const heroic = measured && values.has("heroic") !== holds ? !holds : undefined;
      return run(correctTurn, {
        combatant: combatant.uuid,
        actions: changed("actions"),
        meters: changed("meters"),
        heroic,
      });
    },
  });
}

const BLANK_LINES = 2;

export function openScene(combat: Combat.Stored): void {
  const { modifiers } = encounterOf(combat);
  const blank = { name: "", value: "", kinds: [...ATTACK_KINDS] };
  const lines = [...modifiers, ...Array.from({ length: BLANK_LINES }, () => blank)].slice(0, SCENE_LIMITS.modifiers);
  const choices = (kinds: AttackKind[]): object[] => ATTACK_KINDS.map((kind) => ({ kind, on: kinds.includes(kind) }));
  openForm({
    title: localize("AH.Encounter.Scene.title"),
    template: "tracker/scene",
    width: 470,
    context: {
      lines: lines.map((line, at) => ({ ...line, at, kinds: choices(line.kinds) })),
      nameLength: SCENE_LIMITS.name,
    },
    buttons: [SAVE],
    async submit(values) {
      const entered = lines.map((_, at) => ({
        name: typed(values, `name${at}`) ?? "",
        value: typed(values, `value${at}`) ?? "",
        kinds: ATTACK_KINDS.filter((kind) => allTyped(values, `kinds${at}`).includes(kind)),
      }));
      // Emptying a saved line's name removes it; a new line with only a value is refused.
      const kept = entered.filter(({ name, value }, at) => name !== "" || (value !== "" && at >= modifiers.length));
      return run(setSceneModifiers, { combat: combat.uuid, modifiers: kept });
    },
  });
}
