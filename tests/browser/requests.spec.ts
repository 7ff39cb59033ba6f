import type { Page } from "@playwright/test";
import { card, hero, orc, setSetting, statuses, update } from "./support/fight.ts";
import { api, expect, queueDice, read, reload, setScene, test } from "./support/index.ts";
import { openTab, useTool } from "./support/situations.ts";

const lastMessage = (page: Page): Promise<string> => page.evaluate(() => game.messages.contents.at(-1)?.uuid);
const row = (page: Page, message: string, name: string) =>
  card(page, message).getByRole("listitem").filter({ hasText: name });

test("the GM asks the party; each owner rolls once, for the request's audience", async ({ table }) => {
  const [gm, ana, bia] = await Promise.all([
    table.seat("gm"),
    table.seat("player1", { theme: "dark" }),
    table.seat("player2", { lang: "pt-BR" }),
  ]);
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc() });
  await useTool(gm, "Ask for a test");
  const dialog = gm.locator(".ah-dialog");
  await dialog.getByLabel("Modifier").fill("-1");
  await dialog.getByRole("button", { name: "Ask" }).click();
  await expect(dialog).toBeHidden();
  const message = await lastMessage(gm);
  await openTab(gm, "chat");
  await expect(card(ana, message).locator(".ah-target-name")).toHaveText(["Ana", "Bia"]);
  await expect(row(ana, message, "Bia").getByRole("button")).toHaveCount(0);

  await queueDice(gm, [3]);
  await row(ana, message, "Ana").getByRole("button", { name: "Roll" }).click();
  await expect(row(bia, message, "Ana")).toContainText("Sucesso");
  const answer = async (seat, actor, more = {}) => (await api(seat, "answerRequest", { message, actor, ...more })).code;
  expect([
    await answer(ana, Ana.actor),
    await answer(gm, Ana.token),
    await answer(ana, Bia.actor),
    await answer(gm, Orc.token),
  ]).toEqual(["answered", "answered", "notOwner", "notAsked"]);
  expect(await api(ana, "requestTest", { actors: [Ana.actor], attribute: "strength" })).toMatchObject({
    code: "gmOnly",
  });

  await queueDice(gm, [4]);
  expect(await answer(bia, Bia.actor, { mode: "gm" })).toBeUndefined();
  await reload(ana);
  await expect(row(gm, message, "Bia")).toContainText("Failure");
  await expect(row(bia, message, "Bia")).toContainText("Falha");
  await expect(row(ana, message, "Bia")).toContainText("Failure");
  expect(await read(ana, message, "rolls.length")).toBe(2);

  await expect(card(ana, message).getByRole("button", { name: "Damage" })).toHaveCount(0);
  await card(gm, message).getByRole("button", { name: "Damage those who failed" }).click();
  await dialog.getByLabel("Amount").fill("3");
  await gm.keyboard.press("Enter");
  await expect.poll(() => read(gm, Bia.actor, "system.hp.value")).toBe(17);
  expect(await read(gm, Ana.actor, "system.hp.value")).toBe(20);
});

test("a private request shows each player their own row; the GM rolls for the rest; a comparison needs no roll", async ({
  table,
}) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setSetting(gm, "ruleset", "erigor");
  const { Ana, Bia, Orc } = await setScene(gm, {
    Ana: hero("player1"),
    Bia: hero("player2"),
    Orc: orc({ tokens: [{ hidden: true }] }),
  });
  await update(gm, Ana.actor, { system: { skills: [{ name: "Climb", attribute: "strength", bonus: 3 }] } });
  const asked = { actors: [Ana.token, Ana.actor, Bia.actor, Orc.token], attribute: "strength" };
  const { message } = await api(gm, "requestTest", { ...asked, difficulty: 12, mode: "gm" });
  await expect(card(ana, message).locator(".ah-target-name")).toHaveText(["Ana"]);
  await queueDice(gm, [4, 5, 1, 2, 9, 9]);
  await card(ana, message).getByRole("button", { name: "With Climb" }).click();
  await expect(row(gm, message, "Ana")).toContainText("Success");
  await card(gm, message).getByRole("button", { name: "Roll for the rest" }).click();
  await expect(card(gm, message).locator(".ah-badge")).toHaveText(["Success", "Failure", "Success"]);

  const compared = await api(gm, "requestTest", { ...asked, against: 4 });
  await expect(card(gm, compared.message).locator(".ah-badge")).toHaveText(["Success", "Success", "Failure"]);
  await expect(card(ana, compared.message).locator(".ah-target-name")).toHaveText(["Ana", "Bia"]);
});

test("links in a journal roll, hurt, heal and poison the reader's character, and let the GM ask", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1", { lang: "pt-BR", theme: "dark" })]);
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  const content =
    "<p>[[/test strength -2]], [[/dano 2d6]]{&lt;b&gt;Queda}, [[/cura 3]], [[/poison complex]], [[/teste sorte]]</p>";
  const journal = await gm.evaluate(async (content) => {
    const pages = [{ name: "Bridge", type: "text", text: { content } }];
    return (await JournalEntry.create({ name: "Trail", ownership: { default: 2 }, pages })).uuid;
  }, content);
  for (const seat of [gm, ana]) {
    await seat.waitForFunction((uuid) => foundry.utils.fromUuidSync(uuid), journal);
    await seat.evaluate(
      async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })),
      journal,
    );
  }
  const links = ana.locator(".ah-link button");
  await expect(links).toHaveText(["Teste de Força −2", "<b>Queda", "Cura 3", "Veneno complexo"]);
  await expect(ana.locator(".ah-link-broken")).toHaveText("[[/teste sorte]]");

  await queueDice(gm, [3, 4, 5]);
  await links.nth(0).click();
  await expect(ana.locator("#chat .ah-verdict")).toHaveText("Falha");
  await links.nth(1).click();
  await expect.poll(() => read(gm, Ana.actor, "system.hp.value")).toBe(11);
  expect(await read(gm, await lastMessage(gm), "speaker.alias")).toBe("Ana");
  await links.nth(2).click();
  await expect.poll(() => read(gm, Ana.actor, "system.hp.value")).toBe(14);
  await links.nth(3).click();
  await expect.poll(() => statuses(gm, Ana.actor)).toEqual(["poisoned"]);
  expect(await api(ana, "damage", { targets: [Ana.token, Orc.token], amount: 5 })).toMatchObject({ code: "notOwner" });

  await gm.getByRole("button", { name: "Healing 3" }).click();
  await expect(gm.getByText("Select a token")).toBeVisible();
  await gm.getByRole("button", { name: "Ask the players" }).click();
  await expect(gm.getByLabel("Modifier")).toHaveValue("-2");
  await gm.getByRole("button", { name: "Ask", exact: true }).click();
  await expect(ana.locator("#chat").getByRole("button", { name: "Rolar" })).toBeVisible();
});

test("a link works in a sheet that its reader cannot edit", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await setScene(gm, { Ana: hero("player1") });
  const item = await gm.evaluate(async () => {
    const system = { description: "<p>[[/test dex]]</p>" };
    return (await Item.create({ name: "Rope", type: "gear", ownership: { default: 2 }, system })).uuid;
  });
  await ana.waitForFunction((uuid) => foundry.utils.fromUuidSync(uuid), item);
  await ana.evaluate(async (uuid) => void (await foundry.utils.fromUuidSync(uuid).sheet.render({ force: true })), item);
  await ana.getByRole("button", { name: "Dexterity test" }).click();
  await expect(ana.locator("#chat .ah-card-title")).toHaveText("Dexterity test");
});
