import { hero, orc } from "./support/fight.ts";
import { api, expect, read, setScene, test } from "./support/index.ts";
import { openRow, openSheet, row } from "./support/sheets.ts";
import { button, things } from "./support/situations.ts";

const potion = (quantity: number) => ({ name: "Potion", type: "consumable", system: { quantity, healing: "1d6" } });

const names = (page, actor) =>
  page.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).items.map(({ name }) => name), actor);

/** What a browser sends when a drag of this document ends on the sheet. */
const drop = (sheet, uuid: string) =>
  sheet.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, uuid);

test("the same item joins its stack, however it arrives", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Bia } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2", [potion(0)]) });
  const create = (actor, data, options = {}) =>
    gm.evaluate(
      async ([actor, data, options]) =>
        (await foundry.utils.fromUuidSync(actor).createEmbeddedDocuments("Item", data, options)).map(
          ({ uuid }) => uuid,
        ),
      [actor, data, options],
    );
  const weak = { ...potion(1), system: { healing: "1" } };
  const [first, second, third, fourth] = await create(Bia.actor, [weak, potion(2), weak, potion(1)]);
  expect([second, third, fourth]).toEqual([Bia.items.Potion, first, Bia.items.Potion]);
  expect(await things(gm, Bia.actor)).toEqual(["Potion 3 bag", "Potion 2 bag"]);
  await create(Bia.actor, [{ ...potion(5), _id: "a".repeat(16) }], { keepId: true });
  expect(await things(gm, Bia.actor)).toEqual(["Potion 3 bag", "Potion 2 bag", "Potion 5 bag"]);

  const sheet = await openSheet(gm, Ana.actor, "items");
  const packed = await gm.evaluate(async () => {
    const all = await Promise.all(
      game.packs.filter((pack) => pack.documentName === "Item").map((pack) => pack.getDocuments()),
    );
    const { uuid, name } = all.flat().find(({ type, effects }) => type === "consumable" && effects.size > 0);
    return { uuid, name };
  });
  await gm.evaluate(() => practice.lag(150));
  for (let drops = 0; drops < 3; drops += 1) await drop(sheet, packed.uuid);
  await expect.poll(() => things(gm, Ana.actor)).toEqual([`${packed.name} 3 bag`]);
  await gm.evaluate(() => practice.lag(0));

  // Each is about to be made into something else.
  for (const count of [1, 2]) {
    await button(sheet, "Add Armour").click();
    await gm.locator(".ah-sheet.ah-item [data-action=close]").click();
    await expect(sheet.locator("[data-list=armor] .ah-row")).toHaveCount(count);
  }
});

test("an item dragged from one actor to another is handed over", async ({ table }) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const axe = { name: "Axe", type: "weapon", system: { equipped: true } };
  const { Ana, Bia, Orc } = await setScene(gm, {
    Ana: hero("player1", [potion(2)]),
    Bia: hero("player2"),
    Orc: orc({ items: [axe, { name: "Roar", type: "ability" }] }),
  });
  const [from, to] = [await openSheet(gm, Orc.tokenActor), await openSheet(gm, Ana.actor)];
  await gm.evaluate(
    ([from, to]) => {
      foundry.utils.fromUuidSync(from).sheet.setPosition({ left: 0, width: 600 });
      foundry.utils.fromUuidSync(to).sheet.setPosition({ left: 620 });
    },
    [Orc.tokenActor, Ana.actor],
  );
  await row(from, "Axe").dragTo(to.locator(".ah-lineage, .ah-tabs").last());
  await expect.poll(() => names(gm, Ana.actor)).toContain("Axe");
  await expect.poll(() => names(gm, Orc.tokenActor)).toEqual(["Roar"]);
  expect(await gm.evaluate(() => game.actors.getName("Ana").items.getName("Axe").system.equipped)).toBe(false);

  await row(from, "Roar").dragTo(to.locator(".ah-tabs"));
  await button(gm, "Yes").click();
  await expect.poll(() => names(gm, Orc.tokenActor)).toEqual([]);
  expect(await names(gm, Ana.actor)).toContain("Roar");

  // A player hands things to a friend whose sheet they can only read, and can put nothing else there.
  const loose = await gm.evaluate(async () => {
    await game.actors.getName("Bia").update({ ownership: { default: 2 } });
    return (await Item.create({ name: "Crown", type: "gear", ownership: { default: 2 } })).uuid;
  });
  await ana.waitForFunction(() => game.items.size > 0);
  const friend = await openSheet(ana, Bia.actor);
  await drop(friend, loose);
  await drop(friend, Ana.items.Potion);
  await expect.poll(() => things(gm, Bia.actor)).toEqual(["Potion 2 bag"]);
  await expect.poll(() => things(gm, Ana.actor)).toEqual([]);
});

test("a lesson's successes are not thrown away unasked", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1", [{ name: "Leap", type: "ability" }]) });
  await api(gm, "setLearning", { item: Ana.items.Leap, stage: "practicing", successes: 2 });
  const sheet = await openSheet(gm, Ana.actor, "items");
  await openRow(sheet, "Leap");
  const toggle = button(sheet, "Still to be learned: Leap");
  await toggle.click();
  await expect(gm.locator("dialog")).toContainText("2 of 3");
  await button(gm, "No").click();
  expect(await read(gm, Ana.items.Leap, "system.learning")).toMatchObject({ stage: "practicing", successes: 2 });
  await toggle.click();
  await button(gm, "Yes").click();
  await expect.poll(() => read(gm, Ana.items.Leap, "system.learning.stage")).toBe("known");
});
