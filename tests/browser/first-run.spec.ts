import { expect, queueDice, read, test } from "./support/index.ts";
import { endTurnButton, openTracker, rowNames } from "./support/tracker.ts";

const forumPost = (attributes: string[]) =>
  ["Ana", "Caio"].map((name) => [`[b]Nome:[/b] ${name}`, ...attributes].join("\n")).join("\n\n");

const D6_PARTY = forumPost(["[b]Força:[/b] 4", "DES 3", "**Inteligência** - 2", "Resistência: 3"]);
const ERIGOR_PARTY = forumPost(["[b]Porte:[/b] 6", "DES 5", "**Intelecto** - 4", "Espírito: 5"]);

// `dice` is each attack's faces. A d6 monster fails its dodge and defends; a d6 hero has to be asked.
const RUNS = [
  { ruleset: "combined", party: D6_PARTY, monster: "Orc", hero: [9, 9, 3], foe: [9, 9, 4], left: [9, 5] },
  { ruleset: "d6", party: D6_PARTY, monster: "Orc", hero: [3, 5, 1, 1], foe: [2, 1], left: [9, 3] },
  {
    ruleset: "erigor",
    party: ERIGOR_PARTY,
    monster: "Orc raider",
    hero: [9, 9, 3],
    foe: [9, 9, 4, 4, 4],
    left: [66, 22],
  },
];

for (const { ruleset, party, monster, hero, foe, left } of RUNS) {
  test(`${ruleset}: from an empty world to the end of a first round`, async ({ table }) => {
    const gm = await table.seat("gm");
    const welcome = gm.locator("#ah-welcome");
    await welcome.locator(`[value=${ruleset}]`).check();
    await welcome.getByLabel("Set up the sample encounter").uncheck();
    await welcome.getByRole("button", { name: "Begin" }).click();
    await expect.poll(() => gm.evaluate(() => game.settings.get("acao-heroica", "welcomed"))).toBe(true);

    await gm.locator('#sidebar-tabs [data-tab="actors"]').click();
    await gm.locator(".ah-tools").getByRole("button", { name: "Import" }).click();
    await gm.locator("#ah-import textarea").fill(party);
    await expect(gm.locator(".ah-import-entry")).toHaveCount(2);
    await gm.locator("#ah-import [type=submit]").click();
    await expect(gm.locator("#ah-import")).toHaveCount(0);

    await gm.locator('#sidebar-tabs [data-tab="compendium"]').click();
    await gm.locator("#compendium summary", { hasText: "English" }).click();
    await gm.locator('[data-pack="acao-heroica.monsters-en"] button').click();
    await gm.locator(".compendium-directory summary", { hasText: "d6 scale" }).click();
    await gm.locator(".compendium-directory summary", { hasText: "Eri-Gor scale" }).click();
    await gm.getByRole("button", { name: `Import: ${monster}`, exact: true }).click();
    await expect.poll(() => gm.evaluate(() => game.actors.size)).toBe(3);
    await gm.keyboard.press("Escape");

    // Placing tokens and adding them to a combat is Foundry's own interface.
    const tokens: string[] = await gm.evaluate(
      async (names) => {
        const scene = game.scenes.active;
        const combat = await Combat.create({ scene: scene.id, active: true });
        const uuids = [];
        for (const [index, name] of names.entries()) {
          const draft = await game.actors
            .getName(name)
            .getTokenDocument({ x: 100 * (index % 2), y: index < 2 ? 100 : 200 });
          const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
          await combat.createEmbeddedDocuments("Combatant", [
            { tokenId: token.id, sceneId: scene.id, actorId: token.actorId, initiative: 6 - index },
          ]);
          uuids.push(token.uuid);
        }
        return uuids;
      },
      ["Ana", "Caio", monster, monster],
    );
    const [ana = "", caio = "", orc = "", otherOrc = ""] = tokens;
    await openTracker(gm);
    await gm.locator('#combat [data-action="startCombat"]').click();
    await expect(rowNames(gm)).toHaveText(["Ana", "Caio", monster, monster]);

    for (const [index, attacker] of tokens.entries()) {
      const isHero = index < 2;
      await expect(gm.locator("#combat .ah-row").nth(index)).toHaveAttribute("aria-current", "step");
      await queueDice(gm, isHero ? hero : foe);
      await gm.evaluate(
        ([own, target]) => {
          const { fromUuidSync } = foundry.utils;
          fromUuidSync(target).object.setTarget(true, { releaseOthers: true });
          return fromUuidSync(own)
            .actor.sheet.render({ force: true })
            .then(() => {});
        },
        [attacker, isHero ? orc : ana],
      );
      const attack = gm.locator(".ah-sheet").getByRole("button", { name: isHero ? /^Unarmed attack/ : /^Cleaver/ });
      await attack.first().click({ modifiers: ["Shift"] });
      await gm.locator('#sidebar-tabs [data-tab="chat"]').click();
      const cards = gm.locator("#chat .ah-card", { hasText: /Unarmed attack|Cleaver/ });
      await expect(cards).toHaveCount(index + 1);
      await gm.evaluate(
        (own) =>
          foundry.utils
            .fromUuidSync(own)
            .actor.sheet.close({ animate: false })
            .then(() => {}),
        attacker,
      );
      if (!isHero && ruleset === "d6")
        await cards
          .last()
          .getByRole("button", { name: /^Defend/ })
          .click();
      if (!isHero) await cards.last().getByRole("button", { name: "Apply", exact: true }).click();
      await expect(cards.last().getByRole("button", { name: "Undo", exact: true })).toBeVisible();
      await openTracker(gm);
      await endTurnButton(gm).click();
    }

    await expect.poll(() => gm.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Ana"]);
    const hp = (token: string) => read(gm, token, "actor.system.hp");
    expect([(await hp(orc)).value, (await hp(ana)).value]).toEqual(left);
    for (const unhurt of [await hp(caio), await hp(otherOrc)]) expect(unhurt.value).toBe(unhurt.max);
  });
}
