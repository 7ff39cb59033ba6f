import { hero, HP, orc, update } from "./support/fight.ts";
import { api, expect, read, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { button, dialog, lastCard, openTab, things, useTool } from "./support/situations.ts";

const MONEY = "system.details.money";

test("a fight's end offers its rewards to each GM, and they are paid once and spent", async ({ table }) => {
  const [gm, assistant, ana] = await Promise.all(["gm", "assistant", "player1"].map((user) => table.seat(user)));
  const monsters = orc(
    { tokens: 4, items: [{ name: "Pelt", type: "gear" }], initiative: 1 },
    { details: { xp: 5, money: 2.25 } },
  );
  const setups = {
    Ana: { ...hero("player1"), initiative: 9 },
    Bia: { ...hero("player2"), initiative: 8 },
    Orc: monsters,
  };
  const { Ana, Bia, Orc, combat } = await setScene(gm, setups, { combat: true });
  await api(gm, "startCombat", { combat });
  for (const uuid of Orc.tokenActors.slice(0, 3)) await update(gm, uuid, { [HP]: 0 });
  await gm.evaluate(async () => void (await game.combat.delete()));

  await expect(dialog(gm)).toContainText("Defeated: 3 × Orc.");
  await expect(dialog(gm).locator("output")).toHaveText(/\+7 XP and \+3\.37 in money.*1 XP and 0\.01/s);
  await expect(dialog(assistant)).toBeVisible();
  await dialog(gm).getByLabel("3 × Pelt").selectOption({ label: "Bia" });
  await button(dialog(gm), "Hand out").dblclick();
  await expect(dialog(assistant)).toHaveCount(0);
  await expect(lastCard(ana)).toContainText(/Ana.*\+7 XP.*Bia.*3 × Pelt.*Left over/s);
  expect(await things(gm, Bia.actor)).toEqual(["Pelt 3 bag"]);

  await openTab(gm, "chat");
  await button(lastCard(gm), "Undo").click();
  await expect.poll(() => read(ana, Ana.actor, MONEY)).toBe(0);
  await useTool(gm, "Rewards");
  await button(dialog(gm), "From the last fight").click();
  await expect(dialog(gm)).toContainText(["3 × Pelt"]);
  await gm.keyboard.press("Enter");
  await expect.poll(() => read(ana, Ana.actor, MONEY)).toBe(3.37);

  const sheet = await openSheet(ana, Ana.actor, "items");
  const dropRope = () =>
    sheet.evaluate(async (element) => {
      const items = await game.packs.get("acao-heroica.items-en").getDocuments();
      const dataTransfer = new DataTransfer();
      const { uuid } = items.find(({ name }) => name === "Sisal rope");
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
  await dropRope();
  await button(dialog(ana), "Buy").click();
  await expect(dialog(ana)).toHaveCount(0);
  await dropRope();
  await dialog(ana).getByLabel("How many").fill("3");
  await expect(dialog(ana)).toContainText("It costs 3. You have 2.37: 0.63 short.");
  await button(dialog(ana), "Just add").click();
  await expect.poll(() => things(ana, Ana.actor)).toEqual(["Sisal rope 4 bag"]);

  await button(sheet, "Give money").click();
  await dialog(ana).getByLabel("Bia").check();
  await dialog(ana).getByLabel("How much").fill("2,37");
  await ana.keyboard.press("Enter");
  await expect.poll(() => read(gm, Bia.actor, MONEY)).toBe(5.74);
});
