import { hero, orc, setSetting } from "./support/fight.ts";
import { expect, queueDice, read, setScene, test } from "./support/index.ts";

const HP = "system.hp.value";
const token = (page, uuid) => page.locator(`#board [data-token-id="${uuid.split(".").at(-1)}"]`);
const cards = (page) => page.locator("#chat .ah-card");
const sword = (page) =>
  page
    .locator(".ah-sheet")
    .getByRole("button", { name: /^Sword/ })
    .first();

async function aim(player, target, own) {
  await token(player, target).locator(".token-target").click();
  await token(player, own).locator(".token-body").dblclick();
}

test("an attack is one click with Shift; a user's setting turns Shift round", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await aim(player, Orc.token, Ana.token);
  await queueDice(gm, [6, 5, 7, 6, 5, 3]);
  await sword(player).click({ modifiers: ["Shift"] });
  await expect.poll(() => read(gm, Orc.tokenActor, HP)).toBe(20);

  await setSetting(player, "skipDialog", true);
  await sword(player).click();
  await expect.poll(() => read(gm, Orc.tokenActor, HP)).toBe(19);
  await sword(player).click({ modifiers: ["Shift"] });
  await player.getByLabel("Modifier").fill("dois");
  await player.keyboard.press("Enter");
  await expect(player.locator("#notifications")).toContainText("Modifier must be a number.");
  await expect(player.getByLabel("Modifier")).toHaveValue("dois");
});

test("with no tokens, targets come from a list; the GM compares, damages and heals", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: { ...hero("player1"), tokens: 0 }, Orc: orc({ tokens: 0 }) });
  const dialog = gm.locator(".ah-dialog");
  await gm.evaluate(
    async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })),
    Ana.actor,
  );

  await queueDice(gm, [6, 5, 7]);
  await sword(gm).click({ modifiers: ["Shift"] });
  await dialog.getByLabel("Orc").check();
  await dialog.getByRole("button", { name: "Roll" }).click();
  await expect.poll(() => read(gm, Orc.actor, HP)).toBe(20);

  await gm.locator('[data-attribute="strength"]').click();
  await dialog.getByLabel("Obstacle").fill("4");
  await dialog.getByRole("button", { name: "Compare" }).click();
  await expect(cards(gm).last()).toHaveText(/Strength comparison[^]*Success/);

  for (const [amount, button, left] of [
    ["7", "Deal damage", 13],
    ["2", "Heal", 15],
  ] as const) {
    await gm.locator(".ah-sheet").getByRole("button", { name: "Damage or heal" }).click();
    await dialog.getByLabel("Amount").fill(amount);
    await dialog.getByRole("button", { name: button }).click();
    await expect.poll(() => read(gm, Ana.actor, HP)).toBe(left);
    await expect(dialog).toHaveCount(0);
  }
  await cards(gm).last().getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(() => read(gm, Ana.actor, HP)).toBe(13);
});
