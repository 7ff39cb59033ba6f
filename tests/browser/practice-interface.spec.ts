import type { Page } from "@playwright/test";
import { violations } from "./support/axe.ts";
import { catchUp, expect, queueDice, read, setScene, test } from "./support/index.ts";

const token = (page: Page, name: string) => page.locator("#board").getByRole("button", { name, exact: true });
const openTab = (page: Page, tab: string) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

test("a player moves, undoes and targets on the map, and loses a token that the GM hides", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: { type: "character", owner: "player1" }, Orc: { type: "monster" } });
  const player = await table.seat("player1");
  const size = await player.evaluate(() => canvas.grid.size);

  const { x, y, width } = (await player.locator("#board .token").first().boundingBox())!;
  await token(player, "Ana").hover();
  await player.mouse.down();
  await player.mouse.move(x + 3.5 * width, y + width / 2, { steps: 3 });
  await expect(player.locator("#ruler .ruler-label")).toContainText("3 m");
  await player.mouse.up();
  await expect.poll(() => read(gm, Ana.token, "x")).toBe(4 * size);
  await catchUp(player);
  await player.keyboard.press("ArrowRight");
  await expect.poll(() => read(player, Ana.token, "x")).toBe(5 * size);
  await player.keyboard.press("Control+z");
  await expect.poll(() => read(gm, Ana.token, "x")).toBe(4 * size);

  await token(player, "Orc").hover();
  await player.keyboard.press("t");
  expect(await player.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual(["Orc"]);
  await token(gm, "Orc").click({ button: "right" });
  await gm.getByRole("button", { name: "Hide or show" }).click();
  await expect(token(player, "Orc")).toHaveCount(0);
  expect(await player.evaluate(() => game.user.targets.size)).toBe(0);
});

test("the chat masks a private roll, and keeps what was typed after a bad command @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const input = gm.locator("#chat .chat-input");
  await queueDice(gm, [7, 4]);
  await gm.getByLabel("Who sees rolls").selectOption({ label: "Private roll to the GM" });
  await input.fill("/r 2d10");
  await input.press("Enter");
  await expect(gm.locator("#chat .dice-total")).toHaveText("11");
  await expect(player.locator("#chat .dice-total")).toHaveText("?");

  table.allowError(/is not a chat command/);
  await input.fill("/dance");
  await input.press("Enter");
  await expect(gm.locator(".notification.error")).toHaveText("/dance is not a chat command.");
  await expect(input).toHaveValue("/dance");
});

test("a GM makes a message private and reveals it again, and follows a progress bar @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Hello" })));
  const message = (page: Page) => page.locator("#chat [data-message-id]");
  await message(player).click({ button: "right" });
  await expect(player.getByRole("menuitem", { name: /Private|Reveal/ })).toHaveCount(0);
  for (const [name, shown] of [
    ["Make Private", 0],
    ["Reveal to Everyone", 1],
  ] as const) {
    await message(gm).click({ button: "right" });
    await gm.getByRole("menuitem", { name }).click();
    await expect(message(player)).toHaveCount(shown);
    await expect(gm.locator("#chat .whisper")).toHaveCount(1 - shown);
  }

  const id = await gm.evaluate(() => {
    const progress = ui.notifications.info("Begun", { progress: true });
    progress.update({ pct: 0.5, message: "Halfway" });
    return progress.id;
  });
  await expect(gm.locator(".notification", { hasText: "Halfway" }).locator("progress")).toHaveAttribute("value", "0.5");
  await gm.evaluate((id) => ui.notifications.remove(id), id);
  expect(await gm.locator(".notification").count()).toBe(0);
});

test("a dialog gives its form's typed values, or null when dismissed", async ({ table }) => {
  const gm = await table.seat("gm");
  const content = `<input name="a.b" type="number" autofocus><input name="on" type="checkbox" checked>
    <input name="twice" value="x"><input name="twice" value="y"><input name="off" disabled>`;
  const ask = () => gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);

  const answered = ask();
  await gm.locator('dialog [name="a.b"]').fill("3");
  await gm.keyboard.press("Enter");
  expect(await answered).toEqual({ "a.b": 3, on: true, twice: ["x", "y"] });
  await expect(gm.locator("dialog")).toHaveCount(0);

  const dismissed = ask();
  await gm.locator("dialog").press("Escape");
  expect(await dismissed).toBeNull();
});

test("every sidebar tab and the token HUD pass axe", async ({ table, generation }) => {
  const gm = await table.seat("gm", { theme: generation === 13 ? "dark" : "light" });
  await setScene(gm, { Ana: { type: "character" } }, { combat: true });
  await token(gm, "Ana").click({ button: "right" });
  await gm.getByRole("button", { name: "Statuses" }).click();
  for (const tab of ["chat", "combat", "actors", "compendium", "settings"]) {
    await openTab(gm, tab);
    expect(await violations(gm, tab === "chat" ? "html" : "#sidebar"), tab).toEqual([]);
  }
});

test("an actor sheet saves fields and rich text, sorts and takes items, and is read-only to an observer", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  const items = [
    { name: "Rope", type: "gear" },
    { name: "Torch", type: "gear" },
  ];
  const { Ana } = await setScene(gm, { Ana: { type: "character", items } });
  await gm.evaluate(async (uuid) => {
    await foundry.utils.fromUuidSync(uuid).update({ ownership: { default: 2 } });
    await Item.create({ name: "Map", type: "gear" });
  }, Ana.actor);
  const template = `<div><input name="name" value="{{source.name}}">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled style="height: 4rem"></prose-mirror>
    <ol>{{#each items}}<li class="draggable" data-item-id="{{id}}">{{name}}</li>{{/each}}</ol></div>`;
  const open = async (page: Page) => {
    await page.route("**/plain.hbs", (route) => route.fulfill({ body: template }));
    await page.evaluate(async (uuid) => {
      const { api, sheets } = foundry.applications;
      const actor = foundry.utils.fromUuidSync(uuid);
      class PlainSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
        static DEFAULT_OPTIONS = { classes: ["plain"], form: { submitOnChange: true } };
        static PARTS = { body: { template: "plain.hbs" } };
        async _prepareContext(options: object) {
          const items = actor.items.contents.toSorted((a: { sort: number }, b: { sort: number }) => a.sort - b.sort);
          return { ...(await super._prepareContext(options)), items };
        }
      }
      await Reflect.construct(PlainSheet, [{ document: actor }]).render({ force: true });
    }, Ana.actor);
    return page.locator(".sheet.plain");
  };

  const sheet = await open(gm);
  await sheet.locator("input").fill("Bia");
  await gm.keyboard.press("Enter");
  await expect(sheet.locator(".window-title")).toContainText("Bia");
  await expect(sheet.locator("input")).toBeFocused();
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await gm.keyboard.type("Brave");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => read(gm, Ana.actor, "system.notes")).toBe("Brave");
  await sheet.getByText("Torch").dragTo(sheet.getByText("Rope"));
  await expect(sheet.locator("li")).toHaveText(["Torch", "Rope"]);
  await openTab(gm, "items");
  await gm.locator("#items").getByText("Map").dragTo(sheet.locator("ol"));
  await expect(sheet.getByText("Map")).toBeVisible();
  await gm.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);

  const observed = await open(await table.seat("player1"));
  await expect(observed.locator("input")).toBeDisabled();
  await expect(observed.getByRole("button", { name: "Edit text" })).toHaveCount(0);
});
