import { hero, orc, update } from "./support/fight.ts";
import { api, catchUp, expect, read, setScene, test } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { dialog, HP } from "./support/situations.ts";

const at = (column: number, row: number, more = {}) => ({ x: column * 100, y: row * 100, ...more });
const blast = {
  name: "Blast",
  type: "ability",
  system: {
    use: "support",
    actions: 0,
    damage: { formula: "4", flat: 4, raw: true },
    range: 5,
    area: { shape: "circle", size: 1 },
  },
};

test("targets are listed by side and distance, and an area is aimed on a map that keeps its secrets", async ({
  table,
}) => {
  const [gm, ana] = await Promise.all([table.seat("gm"), table.seat("player1")]);
  const { combat, Ana, Far, Near, Down, Lurker } = await setScene(
    gm,
    {
      Ana: { ...hero("player1", [blast]), initiative: 20, tokens: [at(2, 3)] },
      Bento: { ...hero("player2"), initiative: 9, tokens: [at(2, 4)] },
      Down: orc({ initiative: 8, tokens: [at(1, 3)] }),
      Far: orc({ initiative: 7, tokens: [at(6, 3)] }),
      Near: orc({ initiative: 6, tokens: [at(4, 3)] }),
      Lurker: orc({ initiative: 5, tokens: [at(7, 3, { hidden: true })] }),
    },
    { combat: true },
  );
  await update(gm, Down.tokenActor, { [HP]: 0 });
  await api(gm, "startCombat", { combat });
  await catchUp(ana);
  const sheet = await openSheet(ana, Ana.actor);
  const [form, map] = [dialog(ana), ana.locator(".ah-aim-map")];
  const [rows, ticked] = [form.locator(".ah-pick-list label"), form.locator(".ah-pick-list label:has(:checked)")];
  const use = (name: string) => sheet.locator(".ah-row-main", { hasText: name });
  const wounds = () => Promise.all([Near, Far, Lurker].map(async (each) => 25 - (await read(gm, each.tokenActor, HP))));

  await use("Sword").click({ modifiers: ["Shift"] });
  await expect(rows).toHaveText([
    /Near\s+2 m, out of range/,
    /Far\s+4 m, out/,
    /Bento\s+1 m\s*$/,
    /Down\s+Fallen\s+1 m/,
  ]);
  await update(gm, Near.token, at(3, 3));
  await expect(rows.first()).toHaveText(/Near\s+1 m\s*$/);
  await form.getByRole("button", { name: "Roll" }).click();
  await expect(ana.locator("dialog")).toContainText("Sword has no target");
  await ana.getByRole("button", { name: "No", exact: true }).click();
  await form.locator("[data-action=close]").click();
  expect(await api(gm, "turnState", { combatant: Ana.combatant })).toMatchObject({ actions: 2 });

  await use("Blast").click();
  await expect(ticked).toHaveText([/Near/, /Bento/, /Down/]);
  await map.locator(`[data-token="${Far.token}"]`).click();
  await expect(ticked).toHaveText([/Far/]);
  await expect(form.getByRole("status").first()).toHaveText("4 m · Inside: 1");
  for (const key of ["ArrowRight", "ArrowRight"]) await map.press(key);
  await expect(form.getByRole("status").first()).toHaveText("6 m, out of range · Inside: 0");
  await map.press("ArrowLeft");
  await expect(ticked).toHaveText([/Far/]);
  expect(await form.innerHTML()).not.toMatch(new RegExp(`Lurker|${Lurker.token}`));
  const far = await map.locator(`[data-token="${Far.token}"] .ah-aim-ring`).boundingBox();
  await ana.mouse.click(far.x - far.width * 2, far.y + far.height / 2);
  await expect(ticked).toHaveText([/Near/]);
  await form.getByLabel("Aim", { exact: false }).first().selectOption(Far.token);
  await form.getByRole("checkbox", { name: "Far" }).uncheck();
  await map.press("Enter");
  await ana.getByRole("button", { name: "Yes", exact: true }).click();
  await expect.poll(wounds).toEqual([0, 0, 4]);

  await ana.evaluate((uuid) => foundry.utils.fromUuidSync(uuid).object.setTarget(true), Far.token);
  await use("Blast").click({ modifiers: ["Shift"] });
  await expect.poll(wounds).toEqual([0, 4, 8]);
  await expect(ana.locator("#chat .ah-card").last()).toContainText("Far");
  expect(await ana.locator("#chat").innerHTML()).not.toMatch(new RegExp(`Lurker|${Lurker.token}`));
});
