// Poison and air, from the sheet or the token HUD.
import { breathe, endPoison, holdBreath, poison } from "../../commands/situations/conditions.ts";
import { airOf, poisonOf, toughnessOf } from "../../data/situations.ts";
import { localize } from "../../foundry/i18n.ts";
import { statKey } from "../../foundry/labels.ts";
import { isOneOf, POISON_KINDS, poisonDamage } from "../../rules/index.ts";
import { openForm, typed, typedCount } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";
import { countsOf } from "./counts.ts";
import { askedDifficulty } from "./rolls.ts";

const button = (action: string, icon: string): { action: string; label: string; icon: string } => ({
  action,
  label: `AH.Button.${action}`,
  icon,
});

export function openConditionsDialog(victim: Actor.Known): void {
  const { isGM } = game.user;
  const actor = victim.uuid;
  const air = airOf(victim);
  const airLeft = (): number => airOf(victim)?.left ?? toughnessOf(victim);
  const kinds = (["simple", "complex"] as const).map((kind) => {
    const damage = poisonDamage({ kind, amount: 0 }, victim.system.hp.max);
    return { kind, cost: localize("AH.Poison.eachTurn", { damage, pool: { key: statKey("hp") } }) };
  });
  let airField: Element | null = null;
  openForm({
    title: `${faceName(victim)}: ${localize("AH.Situation.conditions")}`,
    template: "situations/conditions",
    width: 380,
    context: {
      isGM,
      kinds,
      counts: countsOf(victim, true),
      airLeft: airLeft(),
      difficulty: askedDifficulty(),
    },
    buttons: [
      button("poison", "fa-skull-crossbones"),
      ...(isGM && poisonOf(victim) ? [button("endPoison", "fa-prescription-bottle-medical")] : []),
      ...(isGM || !air ? [button("holdBreath", "fa-water")] : []),
      ...(air ? [button("breathe", "fa-lungs")] : []),
    ],
    preview(values, form) {
      airField = form.querySelector("[name=left]");
      // Typing an amount is choosing it.
      const custom = form.querySelector<HTMLInputElement>("[value=custom]");
      if (custom && typed(values, "amount") && form.querySelector("[name=amount]:focus")) custom.checked = true;
    },
    async submit(values, action) {
      if (action === "endPoison") return run(endPoison, { actor });
      if (action === "breathe") return run(breathe, { actor });
      // Enter presses the first button, which is not what someone in the air field means.
      if (action === "holdBreath" || (action === "poison" && airField?.matches(":focus")))
        return run(holdBreath, { actor, left: typedCount(values, "left", airLeft()) });
      const picked = typed(values, "kind");
      const kind = isOneOf(POISON_KINDS, picked) ? picked : "simple";
      const amount = kind === "custom" ? typed(values, "amount") : undefined;
      return run(poison, { actor, kind, amount, difficulty: typed(values, "difficulty") });
    },
  });
}
