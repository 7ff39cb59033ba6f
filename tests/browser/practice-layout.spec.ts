import { hero } from "./support/fight.ts";
import { api, expect, read, setScene, test } from "./support/index.ts";
import { configureUI } from "./support/ui-config.ts";

test("what is docked above the hotbar follows the font size and the interface scale", async ({ table }) => {
  const gm = await table.seat("gm", { viewport: { width: 1280, height: 720 } });
  await gm.evaluate(() => {
    const bar = '<div id="bar" style="width: 20rem; height: 2rem"></div>';
    document.querySelector("#ui-bottom > #hotbar")!.insertAdjacentHTML("beforebegin", bar);
  });
  await configureUI(gm, { fontScale: 7, uiScale: 1.5 });
  const box = async (selector: string) => (await gm.locator(selector).boundingBox())!;
  const [bar, hotbar, sidebar] = [await box("#bar"), await box("#hotbar"), await box("#ui-right")];
  expect(bar).toMatchObject({ x: 340, width: 600, height: 60 });
  expect(bar.y + bar.height).toBeCloseTo(hotbar.y);
  expect(hotbar.y + hotbar.height).toBeCloseTo(720 - 24, 0);
  expect(sidebar).toMatchObject({ x: 830, width: 450 });
  expect(hotbar.x + hotbar.width).toBeCloseTo(sidebar.x, 0);
});

test("with another tab open, a new card shows for a while, and an update shows nothing", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await gm.evaluate(() => ui.actors.activate());
  await gm.evaluate(() => (ui.chat.constructor.NOTIFY_DURATION = 1500));
  const shown = gm.locator("#chat-notifications .chat-message");
  const { message } = await api(gm, "test", { actor: Ana.actor, attribute: "strength" });
  await expect(shown).toContainText("Strength");
  await expect(shown).toHaveCount(0);
  await gm.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).update({ whisper: [game.user.id] }), message);
  await expect(gm.locator("#chat .whisper")).toHaveCount(1);
  await expect(shown).toHaveCount(0);
});

test("the directory duplicates an actor, and gives it to a player", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await gm.evaluate(() => ui.actors.activate());
  const choose = async (name: string, entry: string) => {
    await gm.locator("#actors").getByRole("button", { name, exact: true }).click({ button: "right" });
    await gm.locator("#context-menu").getByText(entry).click();
  };
  await choose("Ana", "Duplicate");
  await choose("Ana (Copy)", "Configure Ownership");
  await gm.locator("dialog").getByLabel("player1").selectOption("Default");
  await gm.locator("dialog").getByLabel("player2").selectOption("Owner");
  await gm.locator("dialog").getByRole("button", { name: "Save" }).click();
  const owners = (name: string) =>
    gm.evaluate((name) => {
      const owns = (user) => !user.isGM && game.actors.getName(name).testUserPermission(user, "OWNER");
      return game.users.filter(owns).map((user) => user.name);
    }, name);
  await expect.poll(() => owners("Ana (Copy)")).toEqual(["player2"]);
  expect(await owners("Ana")).toEqual(["player1"]);
  const copy = await gm.evaluate(() => game.actors.getName("Ana (Copy)").uuid);
  expect(await read(gm, copy, "items.size")).toBe(await read(gm, Ana.actor, "items.size"));
});
