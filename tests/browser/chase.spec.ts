import { hero, orc, remove, update } from "./support/fight.ts";
import { api, expect, reload, setScene, test } from "./support/index.ts";
import { button } from "./support/situations.ts";

const lanes = (page) => page.locator("#ah-chase .ah-lane");

test("every seat shares a chase, which survives a reload and keeps monsters' secrets", async ({ table }) => {
  const [gm, assistant, ana] = await Promise.all(["gm", "assistant", "player1"].map((user) => table.seat(user)));
  const tokens = [{}, { name: "Lurker", hidden: true }];
  const { Ana, Bia, Orc } = await setScene(gm, { Ana: hero("player1"), Bia: hero("player2"), Orc: orc({ tokens }) });
  const chase = { quarries: [Ana.token, Bia.actor], pursuers: Orc.tokens, headStart: "2,5", goal: 20 };
  expect(await api(ana, "startChase", chase)).toMatchObject({ code: "gmOnly" });
  expect(await api(gm, "startChase", { ...chase, pursuers: [Ana.actor] })).toMatchObject({ code: "runsTwice" });
  await api(gm, "startChase", chase);
  await expect(lanes(ana)).toHaveCount(3);
  await expect(ana.locator("#ah-chase .window-content").getByRole("button")).toHaveText(["Roll"]);
  await expect(ana.locator("#ah-chase")).toContainText("a run of 20 m");
  await lanes(gm).first().getByLabel("Speed modifier").fill("-1");
  await gm.keyboard.press("Tab");
  await expect(lanes(ana).first()).toContainText("−1 m a turn");
  await button(ana, "Roll: Ana").click();
  await expect(lanes(gm).first()).toContainText(/Rolled.*2 × 3 \+ die \d − 1/);
  await expect(button(gm, "Roll for the rest, and run")).toBeVisible();

  const both = await Promise.all([gm, assistant].map((seat) => api(seat, "runChase", { turn: 0 })));
  expect(both.filter(({ ok }) => ok)).toHaveLength(1);
  await reload(ana);
  await expect(ana.locator("#ah-chase")).toContainText("Turn 1");
  expect(await ana.locator("#ah-chase, #chat").allTextContents()).not.toContainEqual(
    expect.stringMatching(/Lurker|2 × 2/),
  );
  await expect(lanes(gm).last()).toContainText(/Lurker.*2 × 2/s);

  await update(gm, Orc.token, { hidden: true });
  await expect(lanes(ana)).toHaveCount(2);
  await update(gm, Orc.token, { hidden: false });

  await api(gm, "ruleChase", { actor: Bia.actor, fate: "caught" });
  await api(gm, "ruleChase", { actor: Ana.actor, fate: "running" });
  await lanes(gm).first().getByLabel("Position").fill("16");
  await gm.keyboard.press("Tab");
  await expect(lanes(ana).first()).toContainText("6.5 m to go");
  await remove(gm, Orc.tokens[1]);
  await api(gm, "ruleChase", { actor: Ana.actor, modifier: 0 });
  await update(gm, Orc.tokenActor, { "system.hp.value": 0 });
  await expect(lanes(ana).last()).toContainText("Cannot run");
  await button(gm, "Run a turn").dblclick();
  await expect(lanes(ana).locator(".ah-badge")).toHaveText(["Got away", "Caught", "Cannot run"]);
  await expect(ana.locator("#ah-chase")).toContainText("Over on turn 2");
  await button(gm, "End the chase").click();
  await expect(ana.locator("#ah-chase")).toBeHidden();
});
