// The pictures in docs/images, taken on the practice table with set dice.
import type { Locator, Page } from "@playwright/test";
import { bar } from "../browser/support/bar.ts";
import { card, setSetting, update } from "../browser/support/fight.ts";
import { test } from "../browser/support/index.ts";
import { openSheet } from "../browser/support/sheets.ts";
import { dialog, openTab } from "../browser/support/situations.ts";
import { setStage, tick, tool } from "../browser/views/stage.ts";

/** The least rectangle around all that the locator finds. */
const around = (view: Locator) =>
  view.evaluateAll((parts) => {
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
    const [right, bottom] = [
      Math.max(...boxes.map(({ right }) => right)),
      Math.max(...boxes.map(({ bottom }) => bottom)),
    ];
    return { x, y, width: right - x, height: bottom - y };
  });

const setTheme = (page: Page, theme: string) => page.locator("#top-bar [name=theme]").selectOption(theme);

/** Tall enough that nothing in it scrolls. */
async function openWhole(page: Page, uuid: string): Promise<Locator> {
  const sheet = await openSheet(page, uuid);
  await sheet.evaluate((element) => {
    const scrolls = [...element.querySelectorAll("*")].filter((part) => getComputedStyle(part).overflowY === "auto");
    const hidden = Math.max(0, ...scrolls.map((part) => part.scrollHeight - part.clientHeight));
    foundry.applications.instances.get(element.id).setPosition({ top: 0, height: element.offsetHeight + hidden });
  });
  return sheet;
}

const itemOf = (page: Page, actor: string, icon: string): Promise<string> =>
  page.evaluate(
    ([actor, icon]) => foundry.utils.fromUuidSync(actor).items.find(({ img }) => img.endsWith(`/${icon}.svg`)).uuid,
    [actor, icon],
  );

const bringBoss = (gm: Page, suffix: string): Promise<string> =>
  gm.evaluate(async (suffix) => {
    const monsters = await game.packs.get(`acao-heroica.monsters-${suffix}`).getDocuments();
    const boss = monsters.find(({ name }) => name === "Teiniaguá");
    return (await Actor.create(game.actors.fromCompendium(boss, { clearFolder: true }))).uuid;
  }, suffix);

for (const [suffix, lang] of [
  ["pt", "pt-BR"],
  ["en", "en"],
] as const) {
  test(`the guide's pictures in ${lang}`, async ({ table }) => {
    test.slow();
    async function shoot(name: string, view: Locator) {
      await view.first().waitFor();
      await view.page().mouse.move(0, 0);
      const path = `docs/images/${name}-${suffix}.jpg`;
      await view.page().screenshot({ path, quality: 80, clip: await around(view), animations: "disabled" });
    }
    const see = async (name: string, view: Locator) => name !== "welcome" && shoot(name, view);
    const options = { lang, viewport: { width: 1366, height: 1100 } };
    const stage = await setStage(table, "combined", options, see);
    const { gm, player, combat, hero, archer, orc, second, third, play, seeWindow, seeDialog } = stage;
    const onBar = (page: Page, item: string) => bar(page).locator(`[data-press="use ${item}"]`);

    await openTab(gm, "actors");
    await tool(gm, "chart-simple").click();
    await gm.locator("#ah-forecast table").waitFor();
    await seeWindow("forecast", gm.locator("#ah-forecast"));
    const boss = await bringBoss(gm, suffix);
    await seeWindow("monster", await openWhole(gm, boss));
    await seeWindow("ability", await openWhole(gm, await itemOf(gm, boss, "breath")));
    await seeWindow("sheet", await openWhole(player, hero.actor));

    // The orcs go first, as one. The third has reached the archer, so the fighter can take that blow.
    await update(gm, second.token, { x: 300, y: 200 });
    await update(gm, third.token, { x: 400, y: 500 });
    await play("group", { combatants: [orc, second, third].map(({ combatant }) => combatant) });
    await play("startCombat", { combat }, [5, 2, 10]);
    const attack = { combatant: orc.combatant, targets: [hero.token, archer.token] };
    const blows = await play("groupAttack", attack, [2, 3, 4, 6, 1, 2, 9, 7, 6]);
    await openTab(gm, "chat");
    await shoot("group", card(gm, blows));
    await openTab(player, "chat");
    await setTheme(player, "dark");
    await player.setViewportSize({ width: 1440, height: 810 });
    await bar(player).locator(".ah-reaction").waitFor();
    await shoot("table", player.locator("body"));
    await setTheme(player, "light");
    await play("applyDamage", { message: blows });

    await update(gm, orc.actor, { "system.revealed": true });
    await play("heroicAction", { combatant: hero.combatant }, [], player);
    await seeDialog("roll", onBar(player, hero.items.weapon), (form) => tick(form, orc.token));
    await shoot(
      "card",
      card(gm, await play("use", { item: hero.items.weapon, targets: [orc.token] }, [8, 6, 7], player)),
    );

    await update(gm, third.token, { x: 600, y: 400 });
    await play("heroicAction", { combatant: archer.combatant, interrupt: true });
    await openTab(gm, "combat");
    await shoot("tracker", gm.locator("#combat :is(.ah-summary, .ah-row):visible"));
    const thrower = await table.seat("player2", options);
    await thrower.locator("#tips button").click();
    await seeDialog("aim", onBar(thrower, await itemOf(gm, archer.actor, "bomb")), async (form) => {
      await form.locator("[name=aim]").selectOption(third.token);
      await form.locator(".ah-aim-point").waitFor();
    });

    await play("damage", { targets: [orc.token, second.token, third.token], amount: 99 });
    await gm.evaluate(async () => void (await game.combat.delete()));
    await seeWindow("rewards", dialog(gm));
    await play("heal", { targets: [orc.token, second.token, third.token], amount: 99 });

    await setSetting(gm, "ruleset", "d6");
    await shoot(
      "d6",
      card(player, await play("use", { actor: orc.actor, attack: "basic", targets: [hero.token] }, [5])),
    );
    await play("startChase", { quarries: [hero.token, archer.token], pursuers: [second.token, third.token], goal: 40 });
    await play("runChase", {}, [6, 3, 2, 2]);
    await play("runChase", {}, [5, 5, 4, 3]);
    await shoot("chase", gm.locator("#ah-chase"));
  });
}
