// A d6 fight in which the GM and the players are never online together, and the server restarts between visits.
import { attributes, setSetting } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { button, dialog, HP, lastCard, openTab } from "./support/situations.ts";
import { endTurnButton, row } from "./support/tracker.ts";

const items = [{ name: "Sword", type: "weapon", system: { equipped: true, damage: { flat: 2 } } }];
const system = { attributes: attributes(4, 3, 2, 4) };
const CAST = {
  Ana: { type: "character", owner: "player1", system, items },
  Bia: { type: "character", owner: "player2", system, items },
  // 10 HP, and a Defesa of 2 and a die.
  Orc: { type: "monster", system: { attributes: attributes(3, 2, 1, 2), answer: "defend", details: { xp: 30 } } },
} as const;

/** The faces are the attack's, and then the orc's defence. */
async function postTurn(page, actor: string, narration: string, faces: number[]) {
  const sheet = await openSheet(page, actor);
  await sheet.locator(".ah-row-main", { hasText: "Sword" }).click();
  await dialog(page).getByLabel("Orc").check();
  await dialog(page).locator("summary", { hasText: "Narration" }).click();
  await dialog(page).getByRole("textbox", { name: "Narration" }).fill(narration);
  await queueDice(page, faces);
  await button(dialog(page), "Roll").click();
  await expect(lastCard(page)).toContainText(narration);
  await sheet.locator('[data-action="close"]').click();
  await openTab(page, "combat");
  await endTurnButton(page).click();
  await expect(lastCard(page)).toContainText("End of turn");
}

test("a week by post, from initiative to the rewards", async ({ visit }) => {
  test.slow();
  let cast;

  await visit(async (table) => {
    const gm = await table.seat("gm");
    await setSetting(gm, "ruleset", "d6");
    cast = await setScene(gm, CAST, { combat: true });
  });
  const { Ana, Bia, Orc, combat } = cast;

  await visit(async (table) => {
    const ana = await table.seat("player1");
    await openTab(ana, "combat");
    await queueDice(ana, [5]);
    await button(row(ana, Ana.combatant), "Roll initiative").click();
    await expect(lastCard(ana)).toContainText(/Initiative\s+5\s+Waiting for the GM/);
  });

  await visit(async (table) => {
    const gm = await table.seat("gm");
    await expect.poll(() => read(gm, Ana.combatant, "initiative")).toBe(5);
    await queueDice(gm, [2, 6]);
    await api(gm, "startCombat", { combat });
    await queueDice(gm, [5]);
    await api(gm, "use", { actor: Orc.token, targets: [Ana.token] });
    await api(gm, "endTurn", { combat });
  });

  await visit(async (table) => {
    const [ana, bia] = await Promise.all([table.seat("player1"), table.seat("player2")]);
    await postTurn(bia, Bia.actor, "Bia circles behind <it>.", [3, 3]);
    await openTab(ana, "combat");
    await expect(row(ana, Bia.combatant)).toContainText("Turn posted");
    await expect(ana.locator("#combat .ah-awaited")).toHaveText("Waiting for Ana");

    await openTab(ana, "chat");
    const chat = ana.locator("#chat");
    await expect(chat.locator(".ah-post").first()).toContainText(/−4 HP.*Waiting for the GM/s);
    await queueDice(ana, [1]);
    await button(chat, "Defend").click();
    await expect(lastCard(ana)).toContainText(/Defence.*−3 HP.*Waiting for the GM/s);
    await button(chat, "Apply").click();
    await postTurn(ana, Ana.actor, "Ana feints, then lunges.", [2, 3]);
    await expect(ana.locator("#combat .ah-awaited")).toHaveText("Waiting for the GM");
    expect([await read(ana, Ana.actor, HP), await read(ana, Orc.tokenActor, HP)]).toEqual([20, 10]);
  });

  await visit(async (table) => {
    const gm = await table.seat("gm", { permissions: ["clipboard-read", "clipboard-write"] });
    await openTab(gm, "chat");
    const summary = lastCard(gm);
    await expect(summary).toContainText("Played: 6. Lapsed: 0.");
    await expect(gm.locator("#chat .ah-post")).toHaveCount(0);
    expect([await read(gm, Ana.actor, HP), await read(gm, Orc.tokenActor, HP)]).toEqual([17, 3]);
    const grade = button(summary.locator(".ah-target", { hasText: "Ana feints" }), "3");
    await grade.click();
    await expect(grade).toHaveAttribute("aria-pressed", "true");
    expect(await read(gm, Orc.tokenActor, HP)).toBe(0);

    await openTab(gm, "combat");
    await gm.locator('#combat [data-action="endCombat"]').click();
    await button(gm, "Yes").click();
    await button(dialog(gm), "Hand out").click();
    await expect.poll(() => read(gm, Bia.actor, "system.details.xp")).toBe(15);

    await openTab(gm, "chat");
    await gm.locator("#chat .ah-narration").first().click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Copy the fight as BBCode" }).click();
    await expect
      .poll(() => gm.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/Initiative.*Defence.*Ana feints, then lunges\..*\+3 X.*Bia circles behind.*15 XP/s);
  });
});
