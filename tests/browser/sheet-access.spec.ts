import { hero, orc, update } from "./support/fight.ts";
import { expect, read, setScene, test } from "./support/index.ts";
import { closeSheet, enter, field, openSheet, row } from "./support/sheets.ts";

test("each viewer gets only what they may see", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player2")]);
  const claws = [{ name: "Claws", type: "weapon", system: { description: "<p>Long.</p>" } }];
  const notes = '<p>Pale.</p><section class="secret">Fears garlic.</section>';
  const { ana, count } = await setScene(gm, {
    ana: hero("player1"),
    count: orc({ name: "Vampiro", items: claws, tokens: [{ name: "Estranho" }] }, { notes }),
  });
  await update(gm, ana.actor, { ownership: { default: 1 } });
  await update(gm, count.actor, { ownership: { default: 2 } });
  await expect.poll(() => read(player, count.actor, "permission")).toBe(2);
  const friend = await openSheet(player, ana.actor);
  await expect(friend.locator(".window-content")).toHaveText("ana");
  await closeSheet(friend);

  const stranger = await openSheet(player, count.tokenActor);
  await expect(stranger.locator(".window-content")).toHaveText("Estranho");
  expect(await stranger.innerHTML()).not.toMatch(/Vampiro|Claws|Pale|<input/);
  const own = await openSheet(gm, count.tokenActor);
  await own.getByRole("checkbox", { name: "Show its numbers" }).check();
  await expect(field(stranger, "system.hp.value")).toHaveValue("25");
  await expect(field(stranger, "system.hp.value")).toBeDisabled();
  await stranger.getByRole("button", { name: "Details: Claws" }).click();
  await expect(row(stranger, "Claws")).toContainText("Long.");
  await expect(stranger).toContainText("Pale.");
  expect(await stranger.innerHTML()).not.toMatch(/Vampiro|garlic|system\.revealed|system\.penalty|damageOrHeal/);
  await own.getByRole("checkbox", { name: "Show its numbers" }).uncheck();
  await expect(stranger.locator(".window-content")).toHaveText("Estranho");
});

test("the picture is changed by keyboard, and nothing else is saved with it", async ({ table }) => {
  const gm = await table.seat("gm");
  const { ana } = await setScene(gm, { ana: hero("player1") });
  const stored = await read(gm, ana.actor, "_source.system");
  await (await openSheet(gm, ana.actor)).getByRole("button", { name: "Change the picture" }).press("Enter");
  const img = "systems/acao-heroica/assets/icons/monster.svg";
  await enter(gm.locator("dialog [name=src]"), img);
  await expect.poll(() => read(gm, ana.actor, "img")).toBe(img);
  expect(await read(gm, ana.actor, "_source.system")).toEqual(stored);
});

test("a secret is revealed from the sheet, and an item's card pops out", async ({ table }) => {
  const gm = await table.seat("gm");
  const description = '<p>Gold.</p><section class="secret" id="secret-1"><p>Cursed.</p></section>';
  const { ana } = await setScene(gm, {
    ana: hero("player1", [{ name: "Ring", type: "gear", system: { description } }]),
  });
  const sheet = await openSheet(gm, ana.items.Ring);
  await sheet.getByRole("button", { name: "Reveal", exact: true }).click();
  await expect(sheet.getByRole("button", { name: "Hide", exact: true })).toBeVisible();
  await closeSheet(sheet);

  await gm.evaluate(async (item) => void (await game.system.api.share({ item })), ana.items.Ring);
  await gm.locator("#chat [data-action=popOutMessage]").dispatchEvent("click");
  await expect(gm.locator(".chat-popout")).toContainText("Cursed.");
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await expect(gm.locator(".chat-popout")).toHaveCount(0);
});
