import type { Page } from "@playwright/test";
import { hero, orc } from "./support/fight.ts";
import { spills } from "./support/fit.ts";
import { api, expect, setScene, test } from "./support/index.ts";
import { openSheet, showTab } from "./support/sheets.ts";
import { callCombat, openMenu, openTracker, row, turnState } from "./support/tracker.ts";
import { configureUI } from "./support/ui-config.ts";

/** Adds rules where Foundry's own are: in a layer under the system's. */
const addCoreStyle = (page: Page, rules: string) => page.addStyleTag({ content: `@layer applications { ${rules} }` });

const WILD_ELEMENTS = `
  .ah :is(button, input, select, textarea, label, fieldset, legend, form, p, ul, ol, li, h2, h3, table, thead, tr, th, td),
  .ah :is(.token-image, .token-name, .name, .token-initiative, .combatant-controls, .token-effects) {
    width: 100%; height: 41px; min-height: 41px; margin: 9px; padding: 9px; gap: 9px; border: 3px solid;
    background: red; color: lime; font: italic 23px/41px serif; text-shadow: 0 0 4px red; text-transform: uppercase;
  }
  .combatant.active::before, .combatant.active::after { content: ""; height: 41px; }`;

/** The size and colours of all that we draw, but for rich text. */
const looks = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".ah > .window-content *, .ah:not(.application) *")]
      .filter((element) => element.checkVisibility() && !element.matches("prose-mirror *"))
      .map((element) => {
        const { width, height, color, backgroundColor, font, textShadow } = getComputedStyle(element);
        return [element.localName, element.className, width, height, color, backgroundColor, font, textShadow].join(
          " ",
        );
      }),
  );

async function fight(gm: Page) {
  const scene = await setScene(
    gm,
    { Ana: { ...hero("player1"), initiative: 20 }, Orc: orc({ initiative: 5 }) },
    { combat: true },
  );
  await callCombat(gm, scene.combat, "startCombat");
  return scene;
}

test("whatever Foundry's stylesheet does to bare elements, our views look the same", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await fight(gm);
  const expectUnmoved = async (selector: string) => {
    await gm.locator(selector).first().waitFor();
    await gm.evaluate(async () => void (await document.fonts.ready));
    const before = await looks(gm);
    const style = await addCoreStyle(gm, WILD_ELEMENTS);
    expect(await looks(gm)).toEqual(before);
    await style.evaluate((element) => element.remove());
  };

  await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  await openSheet(gm, Orc.tokenActor);
  const sheet = await openSheet(gm, Ana.actor);
  await sheet.locator("[data-action=useItem]").click();
  await expectUnmoved(".ah-dialog .ah-pick-list");
  await gm.keyboard.press("Escape");
  await showTab(sheet, "numbers");
  await openTracker(gm);
  await openMenu(row(gm, Ana.combatant));
  await expectUnmoved("#combat .ah-walk");
  await gm.locator("#combat [data-action=forecast]").click();
  await expectUnmoved("#ah-forecast table");
});

test("a minimised window shrinks to its header", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
  await gm.locator(".ah-tools .fa-file-import").click();
  const expectToShrink = async (selector: string) => {
    await gm.locator(`${selector} .window-title`).dblclick();
    await expect(gm.locator(`${selector} .window-content`)).toBeHidden();
    expect((await gm.locator(selector).boundingBox())?.height).toBeLessThan(50);
  };
  await expectToShrink("#ah-import");
  await openSheet(gm, Ana.actor);
  await expectToShrink(".ah-sheet");
});

test("Escape in a roll dialog leaves the sheet open", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const sheet = await openSheet(gm, Ana.actor);
  await sheet.locator("[data-action=test]").first().click();
  await gm.locator(".ah-dialog [name=modifier]").press("Escape");
  await expect(gm.locator(".ah-dialog")).toHaveCount(0);
  await expect(sheet).toBeVisible();
});

test("a dialog follows a detached sheet to its window", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const sheet = await openSheet(gm, Ana.actor);
  await gm.evaluate((uuid) => {
    foundry.utils.fromUuidSync(uuid).sheet.window.windowId = "second";
    Hooks.on("renderFormDialog", (_app, element, _context, { window }) => {
      element.dataset.window = window.detached && window.windowId;
    });
  }, Ana.actor);
  await sheet.locator("[data-action=test]").first().click();
  await expect(gm.locator(".ah-dialog")).toHaveAttribute("data-window", "second");
});

test("Foundry alone styles the editor's own controls", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await setScene(gm, { Ana: hero("player1") });
  const sheet = await openSheet(gm, Ana.actor, "profile");
  await addCoreStyle(gm, "prose-mirror button.save { display: none }");
  await sheet.locator("prose-mirror button.toggle").click();
  await expect(sheet.locator("prose-mirror button.save")).toHaveCSS("display", "none");
});

test("the walk button works though core cancels clicks in a row", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana } = await fight(gm);
  await openTracker(gm);
  const { meters } = await turnState(gm, Ana.combatant);
  await openMenu(row(gm, Ana.combatant));
  await row(gm, Ana.combatant).locator(".ah-walk input").fill("2");
  await row(gm, Ana.combatant).locator(".ah-walk [type=submit]").click();
  await expect.poll(async () => (await turnState(gm, Ana.combatant)).meters).toBe(meters - 2);
});

test("a card keeps what a module adds to it, and stays short under a very long name", async ({ table }) => {
  const gm = await table.seat("gm");
  const { Ana, Orc } = await setScene(gm, { Ana: hero("player1"), Orc: orc() });
  await gm.evaluate(
    async (uuids) => {
      Hooks.on("renderChatMessageHTML", (_message, element) =>
        element.querySelector(".message-content").insertAdjacentHTML("beforeend", "<p>From a module</p>"),
      );
      for (const uuid of uuids) await foundry.utils.fromUuidSync(uuid).update({ name: "Maria ".repeat(800) });
    },
    [Ana.token, Ana.items.Sword, Orc.token],
  );
  await api(gm, "use", { item: Ana.items.Sword, targets: [Orc.token] });
  const card = gm.locator("#chat [data-message-id]");
  await expect(card.locator(".ah-card")).toBeVisible();
  expect.soft((await card.boundingBox())?.height).toBeLessThan(600);
  expect(await card.locator(".message-content > p").allTextContents()).toEqual(["From a module"]);
});

test("the welcome's Begin is in sight on a low screen", async ({ table }) => {
  const gm = await table.seat("gm", { lang: "pt-BR", viewport: { width: 1280, height: 600 } });
  await expect(gm.locator("#ah-welcome [type=submit]")).toBeInViewport({ ratio: 1, timeout: 3000 });
});

test("at a large font size a sheet widens, and its text and the tracker's stay in their boxes", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1", { lang: "pt-BR" })];
  const { Ana } = await fight(gm);
  await configureUI(player, { fontScale: 8 });
  await openTracker(player);
  const sheet = await openSheet(player, Ana.actor);
  expect((await sheet.boundingBox())?.width).toBeGreaterThan(1000);
  expect(await spills(player.locator(".ah-sheet, #combat .ah"), 1)).toEqual([]);
});
