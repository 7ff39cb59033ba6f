// What people see when a change cannot land at once. What then lands is tested in Node.
import { card, hero, orc } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { freeze } from "./support/outages.ts";
import { openSheet, row } from "./support/sheets.ts";
import { HP } from "./support/situations.ts";
import { notifications } from "./support/tracker.ts";

test("a click that a frozen GM does not answer becomes a post, and lands once when they wake", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await ana.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).object.setTarget(true), Orc.token);
  const sword = row(await openSheet(ana, Ana.actor), "Sword").locator(".ah-row-main");
  await queueDice(gm, [9, 9, 4, 9, 9, 4]);

  const wake = await freeze(gm);
  await sword.click({ modifiers: ["Shift"] });
  await expect(ana.locator("#chat .ah-post")).toContainText("Waiting for the GM");
  await expect(sword).not.toHaveAttribute("aria-busy", "true");
  // A macro's call does not become a post unless it asks to.
  const heal = api(ana, "heal", { targets: [Ana.actor], amount: 1 });
  await expect(notifications(ana)).toContainText("Waiting for the GM's window");
  await wake();

  await heal;
  await expect(notifications(ana)).not.toContainText("Waiting");
  await expect(ana.locator("#chat .ah-post")).toHaveCount(0);
  // This goes behind the click's own request, which the GM's tab still held.
  await api(ana, "heal", { targets: [Ana.actor], amount: 1 });
  expect(await gm.evaluate(() => game.messages.filter(({ rolls }) => rolls.length > 0).length)).toBe(1);
});

test("a card says that its damage did not land, and offers to try again", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const before = await read(gm, Orc.tokenActor, HP);
  await gm.evaluate(() => Hooks.once("preUpdateActor", () => false));
  await queueDice(gm, [9, 9, 4]);
  await api(ana, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  const message = await gm.evaluate(() => game.messages.contents.at(-1).uuid);
  await expect(card(gm, message)).toContainText("Did not land");
  await expect(card(ana, message)).toContainText("Hit");
  expect(await read(gm, Orc.tokenActor, HP)).toBe(before);
  await expect(card(ana, message).getByRole("button", { name: "Try again" })).toHaveCount(0);

  await card(gm, message).getByRole("button", { name: "Try again" }).click();
  await expect(card(gm, message)).not.toContainText("Did not land");
  await expect.poll(() => read(gm, Orc.tokenActor, HP)).toBeLessThan(before);
  await card(gm, message).getByRole("button", { name: "Undo", exact: true }).click();
  await expect.poll(() => read(gm, Orc.tokenActor, HP)).toBe(before);
});
