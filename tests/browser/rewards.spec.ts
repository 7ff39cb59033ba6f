import { hero, HP, orc, remove, update } from "./support/fight.ts";
import { api, expect, queueDice, read, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { button, dialog, lastCard, openTab, things, useTool } from "./support/situations.ts";

const MONEY = "system.details.money";

test("a fight's end offers its rewards to each GM, and they are paid once and spent", async ({ table }) => {
  const [gm, assistant, ana] = await Promise.all(["gm", "assistant", "player1"].map((user) => table.seat(user)));
  const monsters = orc(
    { tokens: 5, items: [{ name: "Pelt", type: "gear" }], initiative: 1 },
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
  await queueDice(gm, [1]);
  await api(gm, "flee", { actor: Orc.tokens[3], force: true });
  await gm.evaluate(async () => void (await game.combat.delete()));

  await expect(dialog(gm)).toContainText("Defeated: 4 × Orc.");
  await expect(dialog(gm).locator("output")).toHaveText(/\+10 XP and \+3\.37 in money.*Left over: 0\.01/s);
  await expect(dialog(assistant)).toBeVisible();
  await dialog(gm).getByLabel("3 × Pelt").selectOption({ label: "Bia" });
  await button(dialog(gm), "Hand out").dblclick();
  await expect(dialog(assistant)).toHaveCount(0);
  await expect(lastCard(ana)).toContainText(/Ana.*\+10 XP.*Bia.*3 × Pelt.*Left over/s);
  expect(await things(gm, Bia.actor)).toEqual(["Pelt 3 bag"]);

  await openTab(gm, "chat");
  await button(lastCard(gm), "Undo").click();
  await expect.poll(() => read(ana, Ana.actor, MONEY)).toBe(0);
  await useTool(gm, "Rewards");
  await button(dialog(gm), "From the last fight").click();
  await expect(dialog(gm)).toContainText(["3 × Pelt"]);
  await gm.keyboard.press("Enter");
  await expect.poll(() => read(ana, Ana.actor, MONEY)).toBe(3.37);

  // The bodies are still on the map, and join the next fight.
  const next = await gm.evaluate(
    async (actors) => {
      await game.system.api.joinCombat({ actors });
      return game.combats.contents[0].uuid;
    },
    [Ana.token, Orc.tokens[0], Orc.tokens[4]],
  );
  await api(gm, "startCombat", { combat: next });
  await update(gm, Orc.tokenActors[4], { [HP]: 0 });
  await remove(gm, next);
  await expect(dialog(gm)).toContainText("an earlier fight paid for them");
  await expect(dialog(gm).getByLabel("XP in all")).toHaveValue("5");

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

  await update(gm, Orc.token, { name: "Chest", "flags.item-piles.data": { enabled: true } });
  await expect.poll(() => read(ana, Orc.token, "name")).toBe("Chest");
  await button(sheet, "Give money").click();
  await expect(dialog(ana).getByRole("radio")).toHaveCount(5);
  await dialog(ana).getByLabel("Bia").check();
  await dialog(ana).getByLabel("How much").fill("2,37");
  await ana.keyboard.press("Enter");
  await expect.poll(() => read(gm, Bia.actor, MONEY)).toBe(5.74);
});
