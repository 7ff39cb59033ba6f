// Between them, these walks open every view of the system. They use no label, so they run in any language.
import { bar } from "../support/bar.ts";
import { card, toggleStatus, update } from "../support/fight.ts";
import { expect } from "../support/index.ts";
import { addBonus, openSheet, setEditing, showTab } from "../support/sheets.ts";
import { dialog, HP, openTab } from "../support/situations.ts";
import { action, type Ruleset, type Stage, tick, tool } from "./stage.ts";

async function seeCards({ gm, player, see }: Stage, name: string, parts = ".ah-card") {
  const last = await gm.evaluate(() => game.messages.contents.at(-1).uuid);
  for (const [who, seat] of Object.entries({ gm, player })) {
    await openTab(seat, "chat");
    await card(seat, last).waitFor();
    await see(`${name}-cards-${who}`, seat.locator(`#chat :is(${parts})`));
  }
}

async function seeTracker({ gm, player, see }: Stage, name: string) {
  for (const [who, seat] of Object.entries({ gm, player })) {
    await openTab(seat, "combat");
    await see(`${name}-tracker-${who}`, seat.locator("#combat .ah:visible"));
  }
}

async function actorSheets({ gm, player, hero, orc, see, seeWindow, seeDialog }: Stage, tabs: string[]) {
  const sheet = await openSheet(player, hero.actor);
  for (const tab of tabs) {
    await showTab(sheet, tab);
    await see(`character-${tab}`, sheet);
  }
  await showTab(sheet, "play");
  await seeDialog("test", action(sheet, "test"), (form) => form.locator(".ah-odds").waitFor({ state: "attached" }));
  await seeDialog("attack", sheet.locator(".ah-row-main").first(), (form) => tick(form, orc.token));
  await update(player, hero.items.weapon, { "system.area": { shape: "cone", size: 6 } });
  await seeDialog("area", sheet.locator(".ah-row-main").first(), async (form) => {
    await form.locator("[name=aim]").selectOption(orc.token);
    await form.locator(".ah-aim-point").waitFor();
  });
  await update(player, hero.items.weapon, { "system.area.shape": "" });
  await setEditing(sheet);
  await sheet.locator(".ah-results").waitFor();
  await seeWindow("character-editing", sheet);
  const monster = await openSheet(gm, orc.actor);
  await seeDialog("comparison", action(monster, "test"));
  await seeDialog("monster-attack", monster.locator(".ah-row-main").first(), (form) => tick(form, hero.token));
  await see("monster", monster);
  await setEditing(monster);
  await seeWindow("monster-editing", monster);
}

async function otherSheets({ gm, player, hero, archer, see, seeWindow }: Stage) {
  await update(gm, hero.items.weapon, { "system.damage.formula": "1d" });
  for (const [type, uuid] of Object.entries(hero.items)) await seeWindow(type, await openSheet(gm, uuid));
  const sheet = await openSheet(gm, hero.actor, "effects");
  await sheet.locator(".ah-row-main").last().click();
  const editor = gm.locator(".ah-sheet", { has: gm.locator("[data-change]") });
  for (const left of [2, 1, 0]) {
    await action(editor, "unfold").click();
    await expect(editor.locator("[data-action=unfold]")).toHaveCount(left);
  }
  await seeWindow("effect", editor);
  await showTab(sheet, "play");
  await seeWindow("broken-formula", sheet);
  await update(gm, archer.actor, { "ownership.default": 1 });
  await player.waitForFunction((uuid) => foundry.utils.fromUuidSync(uuid).limited, archer.actor);
  await see("limited", await openSheet(player, archer.actor));
}

export async function fight2d10(stage: Stage) {
  const { gm, player, combat, hero, archer, orc, second, third, play, see, seeDialog } = stage;
  const tracker = gm.locator("#combat");
  await expect(tracker.locator(".ah-row-name")).toHaveText(["Bento", "Iara", "Orc 1", "Orc 2", "Orc 3"]);
  await seeTracker(stage, "setup");
  await seeDialog("ambush", action(tracker, "ambush"), (form) => tick(form, "foes"));
  await play("startCombat", { combat, ambushers: [orc.combatant] });
  await play("setSceneModifiers", { combat, modifiers: [{ name: "Neblina", value: -2, kinds: ["ranged"] }] });
  await seeTracker(stage, "surprise");
  // Heroes come first in the sample's combat, so an orc wins this initiative and the two others tie.
  await play("endTurn", { combat }, [3, 2, 10, 7, 7, 6, 4]);
  await seeDialog("scene", action(tracker, "editScene"));
  await action(tracker, "menu").click();
  await seeDialog("correction", action(tracker, "correctTurn"));
  await seeDialog("grouping", action(tracker, "pickGroup"));
  await play("group", { combatants: [second.combatant, third.combatant] });
  await action(tracker, "fold").click();
  await action(tracker.locator(".ah-group"), "menu").click();
  await seeTracker(stage, "group");
  await play("ungroup", { combatant: third.combatant });
  await seeDialog("dispute", action(tracker, "dispute"));

  const bite = { actor: orc.actor, attack: "basic", force: true };
  await play("undo", { message: await play("use", { ...bite, targets: [archer.token] }, [9, 8, 6]) });
  await play("use", { ...bite, targets: [hero.token] }, [9, 8, 6]);
  await play("use", { ...bite, targets: [archer.token], declare: true });
  await player.locator("#ah-bar .ah-heroic").click();
  await player.locator("#ah-notice strong").waitFor();
  await see("heroic-notice", player.locator("#ah-notice, #ah-bar"));
  await play("heroicAction", { combatant: second.combatant, interrupt: true });
  await seeTracker(stage, "interrupt");
  await play("endTurn", { combat });
  await seeTracker(stage, "heroic");

  const swing = { item: hero.items.weapon, force: true };
  await play("use", { ...swing, targets: [orc.token, second.token], morale: "high" }, [10, 2, 10, 5]);
  await play("use", { ...swing, targets: [third.token] }, [1, 2, 1]);
  await play("cancel", { message: await play("use", { ...swing, targets: [third.token], declare: true }) });
  await play("compare", { actor: hero.actor, attribute: "strength", opponent: orc.token });
  await play("dispute", { actor: hero.token, opponent: orc.token }, [5, 5, 5, 6, 9, 8, 2, 3]);
  await gm.evaluate(() => Hooks.once("preUpdateActor", () => false));
  await play("use", { ...swing, targets: [second.token] }, [9, 8, 6]);
  await play("test", { actor: archer.actor, attribute: "dexterity", mode: "gm" }, [2]);
  await play("test", { actor: hero.actor, attribute: "strength", modifier: 1 }, [6]);
  await seeCards(stage, "2d10");
  await seeDialog("retarget", gm.locator("#chat [data-card=retarget]").last());
}

/** A summary, a narration on a card of its own, a post that lapsed, and one that waits. */
async function posts(stage: Stage) {
  const { gm, player, combat, hero, orc, play, seeDialog } = stage;
  const narration = "Iara finge recuar, gira o facão e entra por baixo do escudo.";
  const attack = { item: hero.items.weapon, targets: [orc.token], ahead: true, narration };
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }));
  await play("nextRound", { combat });
  await play("endTurn", { combat }, [], player);
  await play("use", attack, [3, 4, 2, 3], player);
  await play("nextRound", { combat });
  await play("endTurn", { combat, narration }, [], player);
  await play("withdrawPost", { message: await play("use", attack, [3, 4, 2, 3], player) });
  await play("use", attack, [3, 4, 2, 3], player);
  await seeCards(stage, "posts", ".ah-post, .ah-card");
  await seeDialog("narration", player.locator("#chat [data-card=narrate]"));
  await seeTracker(stage, "posts");
}

async function fightD6(stage: Stage) {
  const { gm, combat, hero, archer, orc, second, third, play } = stage;
  await play("startCombat", { combat }, [6, 5, 4, 3, 2]);
  await play("awardX", { combatant: hero.combatant, x: 2 });
  await toggleStatus(gm, second.actor, "surprised");
  await play("use", { item: hero.items.weapon, targets: [orc.token, second.token], force: true }, [6, 4, 2, 3]);
  await play("use", { actor: archer.actor, attack: "unarmed", targets: [third.token], force: true }, [1, 6, 1, 5]);
  await play("use", { actor: orc.actor, attack: "basic", targets: [hero.token], force: true }, [5]);
  await play("damage", { targets: [third.token], amount: 99 });
  await seeCards(stage, "d6");
  await seeTracker(stage, "d6");
}

async function situations(stage: Stage) {
  const { gm, hero, archer, orc, second, play, see, seeWindow, seeDialog } = stage;
  await gm.evaluate(async () => void (await game.combat.delete()));
  await seeWindow("rewards-without-loot", dialog(gm));
  await update(gm, hero.actor, { [HP]: 12, "system.stats.bag.override": 1 });
  await play("setLearning", { item: hero.items.ability, stage: "practicing", successes: 1 });
  await play("poison", { actor: hero.actor, kind: "complex" });
  await play("holdBreath", { actor: hero.actor, left: 0 });
  await play("passTurn", {}, [6]);
  const sheet = await openSheet(gm, hero.actor);
  await see("situations", sheet);
  for (const name of ["conditions", "learn", "flee"]) await seeDialog(name, action(sheet, name));
  await showTab(sheet, "items");
  await sheet.locator("[data-list=weapon] .ah-row-main").first().click();
  await seeDialog("give", action(sheet, "giveItem"));
  await seeWindow("bag", sheet);

  await play("carryTest", { actor: hero.actor }, [6]);
  await play("learn", { item: hero.items.ability }, [1]);
  await play("flee", { actor: hero.actor }, [1]);
  await play("give", { item: archer.items.consumable, to: hero.actor });
  await play("award", { actors: [hero.actor, archer.actor], xp: 25, money: 7.25 });
  await play("breathe", { actor: hero.actor });
  await play("rest", { actors: [hero.actor, archer.actor], hours: 1 });
  const request = await play("requestTest", {
    actors: [hero.actor, archer.actor],
    attribute: "dexterity",
    modifier: -1,
  });
  await play("answerRequest", { message: request, actor: archer.actor }, [2]);
  await play("share", { item: hero.items.ability });
  await seeCards(stage, "situation");

  await openTab(gm, "actors");
  await seeDialog("rest", tool(gm, "campground"));
  await seeDialog("new-chase", tool(gm, "person-running"));
  await play("heal", { targets: [orc.token, second.token], amount: 5 });
  await play("startChase", { quarries: [hero.token, archer.token], pursuers: [orc.token, second.token], goal: 40 });
  await play("runChase", {}, [1, 6, 6, 2]);
  await see("chase", gm.locator("#ah-chase"));
  await see("own-runner", stage.player.locator("#ah-chase"));
}

/** It ends the fight. */
async function rewards({ gm, player, hero, orc, play, seeWindow, seeDialog }: Stage) {
  const sheet = await openSheet(player, hero.actor, "items");
  await seeDialog("give-money", action(sheet, "giveMoney"));
  await sheet.evaluate(async (element) => {
    const items = await game.packs.get("acao-heroica.items-pt").getDocuments();
    const dataTransfer = new DataTransfer();
    const { uuid } = items.find(({ system }) => system.price > 10);
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await dialog(player).waitFor();
  await seeWindow("buy", dialog(player));
  await play("give", { item: hero.items.weapon, to: orc.token });
  await play("startCombat", { combat: await gm.evaluate(() => game.combat.uuid) });
  await play("damage", { targets: [orc.token], amount: 999 });
  await gm.evaluate(async () => void (await game.combat.delete()));
  await dialog(gm).waitFor();
  await seeWindow("rewards", dialog(gm));
}

async function gmTools({ gm, see, seeWindow, seeDialog }: Stage) {
  await openTab(gm, "actors");
  await see("tools", gm.locator(".ah-tools"));
  await seeDialog("request", tool(gm, "bullhorn"));
  await seeDialog("join", tool(gm, "hand-fist"));
  await seeDialog("damage", tool(gm, "burst"));
  await tool(gm, "file-import").click();
  await gm.locator("#ah-import textarea").fill("Nome: Ana\nFOR 3  DES 4  INT 2  RES 3\nArma: Espada (1d8)\nIdade: 19");
  await expect(gm.locator("#ah-import")).toContainText("Idade");
  await action(gm.locator("#ah-import"), "toggleLines").click();
  await gm.locator(".ah-import-lines").waitFor();
  await seeWindow("import", gm.locator("#ah-import"));
  await tool(gm, "chart-simple").click();
  await gm.locator("#ah-forecast table").waitFor();
  await seeWindow("forecast", gm.locator("#ah-forecast"));

  const content = "<p>[[/test dexterity -1]] [[/damage 2d6]] [[/heal 1d6]] [[/poison complex]]</p>";
  const journal = await gm.evaluate(async (content) => {
    const pages = [{ name: "Ponte", type: "text", text: { content } }];
    return (await JournalEntry.create({ name: "Ponte", pages })).uuid;
  }, content);
  await openSheet(gm, journal);
  await see("links", gm.locator(".ah-link"));
}

/** The bar with a group's blows waiting on it, and the dialog that rolls them. */
async function turnBar({ gm, player, hero, orc, second, third, play, see, seeDialog }: Stage) {
  const seeBars = async (name: string) => {
    for (const [who, seat] of Object.entries({ gm, player })) await see(`${name}-bar-${who}`, bar(seat));
  };
  await seeBars("setup");
  for (const { combatant, actor } of [orc, second, third]) {
    await update(gm, combatant, { initiative: 99 });
    await update(gm, actor, { "system.basicAttack.range": 99 });
  }
  await play("group", { combatants: [orc, second, third].map(({ combatant }) => combatant) });
  await bar(gm).locator("[data-press=startCombat]").click();
  const attack = bar(gm).locator("[data-press^=groupAttack]").first();
  await seeDialog("group-attack", attack, (form) => form.locator("summary").click());
  await play("groupAttack", { combatant: orc.combatant, targets: [hero.token] }, Array(9).fill(6));
  await bar(player).locator("[data-press='open waiting']").click();
  await seeBars("waiting");
  await openTab(gm, "chat");
  await gm.locator("#chat .ah-blow summary").first().click();
  await see("group-card", gm.locator("#chat .ah-card").last());
  for (const seat of [gm, player]) await bar(seat).locator("[data-press='open menu']").click();
  await see("menu-gm", gm.locator(".ah-bar-menu"));
  await see("menu-player", player.locator(".ah-bar-menu"));
}

export const WALKS: [name: string, ruleset: Ruleset, walk: (stage: Stage) => Promise<void>][] = [
  [
    "sheets",
    "combined",
    async (stage) => {
      await addBonus(stage.gm, stage.hero.actor, "Bênção", "attributes.dexterity", 1);
      await actorSheets(stage, ["play", "items", "numbers", "effects", "profile"]);
      await otherSheets(stage);
    },
  ],
  ["a 2d10 fight", "combined", fight2d10],
  ["the turn bar", "combined", turnBar],
  [
    "the d6 game",
    "d6",
    async (stage) => {
      await actorSheets(stage, ["play"]);
      await fightD6(stage);
      await posts(stage);
      await situations(stage);
    },
  ],
  [
    "Eri-Gor and the GM's tools",
    "erigor",
    async (stage) => {
      await actorSheets(stage, ["play", "numbers", "profile"]);
      await gmTools(stage);
      await rewards(stage);
    },
  ],
];
