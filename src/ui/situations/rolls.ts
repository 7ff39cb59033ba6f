// A situation's test, behind the usual dialog for its modifier.
import { carryTest } from "../../commands/situations/bag.ts";
import { escape, hide } from "../../commands/situations/attempts.ts";
import { flee } from "../../commands/situations/flee.ts";
import { fittingAttribute, learn } from "../../commands/situations/learning.ts";
import { passTurn } from "../../commands/time/turns.ts";
import type { Result } from "../../engine/refusal.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { attributeKey } from "../../foundry/labels.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { ATTRIBUTES, isOneOf, uses, type Attribute } from "../../rules/index.ts";
import { profile } from "../../settings.ts";
import { openForm, typed } from "../dialogs/form-dialog.ts";
import { ROLL_BUTTON } from "../dialogs/test-dialog.ts";
import { skipsDialog, type Click } from "../rolls.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";

interface Typed {
  modifier?: string | undefined;
  difficulty?: string | undefined;
  attribute?: Attribute | undefined;
  narration?: string | undefined;
}

interface Asking {
  title: string;
  /** A language key. */
  hint: string;
  /** Given where the roller may pick another. */
  attribute?: Attribute | undefined;
}

/** The placeholder of the field that only a GM gets, and only in Eri-Gor. */
export function askedDifficulty(): { usual: number } | null {
  const asks = game.user.isGM && uses(profile(), "difficulty");
  return asks ? { usual: game.settings.get(SYSTEM_ID, "situationDifficulty") } : null;
}

async function ask(
  click: Click,
  { title, hint, attribute }: Asking,
  roll: (typed: Typed) => Promise<Result>,
): Promise<void> {
  if (skipsDialog(click)) {
    await roll({});
    return;
  }
  const attributes = profile().attributes.map((value) => ({
    value,
    label: attributeKey(value),
    chosen: value === attribute,
  }));
  openForm({
    title,
    template: "situations/roll",
    context: { hint, attributes: attribute && attributes, difficulty: askedDifficulty() },
    buttons: [ROLL_BUTTON],
    async submit(values) {
      const picked = typed(values, "attribute");
      const numbers = { modifier: typed(values, "modifier"), difficulty: typed(values, "difficulty") };
      return roll({
        ...numbers,
        narration: typed(values, "narration"),
        attribute: isOneOf(ATTRIBUTES, picked) ? picked : undefined,
      });
    },
  });
}

export async function clickFlee(actor: Actor.Known, click: Click): Promise<void> {
  const asking = { title: `${faceName(actor)}: ${localize("AH.Flight.card")}`, hint: "AH.Flight.hint" };
  return ask(click, asking, async (numbers) => run(flee, { ...numbers, actor: actor.uuid }));
}

export async function clickHide(actor: Actor.Known, click: Click): Promise<void> {
  const title = `${faceName(actor)}: ${localize("AH.Ability.Hide.card")}`;
  const asking: Asking = { title, hint: "AH.Ability.Hide.hint", attribute: "dexterity" };
  return ask(click, asking, async (numbers) => run(hide, { ...numbers, actor: actor.uuid }));
}

export async function clickEscape(actor: Actor.Known, click: Click): Promise<void> {
  const title = `${faceName(actor)}: ${localize("AH.Ability.Escape.card")}`;
  const asking: Asking = { title, hint: "AH.Ability.Escape.hint", attribute: "strength" };
  return ask(click, asking, async (numbers) => run(escape, { ...numbers, actor: actor.uuid }));
}

export async function clickCarryTest(actor: Actor.Known, click: Click): Promise<void> {
  const asking = { title: `${faceName(actor)}: ${localize("AH.Bag.card")}`, hint: "AH.Bag.hint" };
  return ask(click, asking, async (numbers) => run(carryTest, { ...numbers, actor: actor.uuid }));
}

export async function clickLearn(item: Item.OfType<"ability">, click: Click): Promise<void> {
  const practicing = item.system.learning.stage === "practicing";
  const asking = {
    title: localize("AH.Lesson.card", { name: item.name }),
    hint: practicing ? "AH.Lesson.practiceHint" : "AH.Lesson.reproduceHint",
    attribute: practicing ? undefined : fittingAttribute(item),
  };
  return ask(click, asking, async (numbers) => run(learn, { ...numbers, item: item.uuid }));
}

/** Often nothing else on the screen changes. */
export async function clickPassTurn(): Promise<void> {
  if ((await run(passTurn, {})).ok) notify("info", localize("AH.Situation.turnPassed"));
}
