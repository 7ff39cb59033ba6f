import { requestTest } from "../../commands/request/commands.ts";
import { isDown } from "../../data/statuses.ts";
import { localize } from "../../foundry/i18n.ts";
import { attributeKey } from "../../foundry/labels.ts";
import { findActor, selectedTokens } from "../../foundry/lookup.ts";
import { isOneOf, uses, type Attribute } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { allTyped, openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { targetCandidates } from "../targets.ts";

export interface Suggestion {
  attribute?: Attribute;
  modifier?: number;
  difficulty?: number;
}

/** After a fight, the last monster that the GM played is often still selected. */
function isStanding(token: string): boolean {
  const actor = findActor(token);
  return !!actor && !isDown(actor);
}

/** The selected tokens that are standing start out ticked or, with none, the party. */
export function openRequestDialog({ attribute, modifier, difficulty }: Suggestion = {}): void {
  const { attributes } = profile();
  const selected = selectedTokens().filter(isStanding);
  const party = game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner).map(({ uuid }) => uuid);
  const chosen = attribute ?? attributes[0];
  openForm({
    title: localize("AH.Request.ask"),
    template: "requests/ask",
    width: 380,
    context: {
      attributes: attributes.map((value) => ({ value, label: attributeKey(value), selected: value === chosen })),
      modifier: modifier || "",
      difficulty,
      hasDifficulty: uses(profile(), "difficulty"),
      legend: "AH.Request.whom",
      candidates: targetCandidates(selected.length > 0 ? selected : party, true),
    },
    buttons: [{ action: "ask", label: "AH.Request.send", icon: "fa-bullhorn" }],
    async submit(values) {
      const asked = typed(values, "attribute");
      return run(requestTest, {
        actors: allTyped(values, "targets"),
        attribute: isOneOf(attributes, asked) ? asked : "strength",
        modifier: typed(values, "modifier"),
        difficulty: typed(values, "difficulty"),
        against: typed(values, "against"),
      });
    },
  });
}
