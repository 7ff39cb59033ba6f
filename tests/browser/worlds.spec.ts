// What stored worlds look like. What they hold, and how they play on, is tested in tests/node.
import { NEWER_STAMP, newerWorld, worldWithNewerGoat } from "../support/newer-worlds.ts";
import { api, expect, queueDice, read, writes } from "./support/index.ts";
import { openSheet } from "./support/sheets.ts";
import { button, HP } from "./support/situations.ts";
import { notifications } from "./support/tracker.ts";
import { cast, readWorld, settled, test, WORLD_NAMES } from "./support/worlds.ts";

for (const name of WORLD_NAMES) {
  test.describe(name, () => {
    test.use({ stored: readWorld(name) });

    test("its cards are all drawn, and their buttons still work", async ({ table }) => {
      const gm = await table.seat("gm");
      await expect(gm.locator("#chat .ah-card")).toHaveCount(readWorld(name).ChatMessage.length);
      const player = await table.seat("player1");
      const exchange = player
        .locator("#chat [data-message-id]", { hasText: "Goat" })
        .filter({ has: player.locator("[data-card]") });
      await queueDice(gm, [1]);
      await button(exchange, /^Defend/).click();
      await button(exchange, "Apply").click();
      const caio = await cast(gm, "Caio");
      await expect.poll(() => read(gm, caio.actor, HP)).toBeLessThan(20);
    });
  });
}

test.describe("a world of a newer format", () => {
  test.use({ stored: newerWorld() });

  test("shows its warning, locks its sheets and runs no self-check", async ({ table }) => {
    const gm = await table.seat("gm");
    await expect(notifications(gm)).toContainText(/newer Ação Heroica.*Update the system/);
    expect(await api(gm, "selfCheck", {})).toMatchObject({ ok: false, code: "newerWorld" });
    await openSheet(gm, (await cast(gm, "Ana")).actor);
    await expect(gm.locator('.ah-sheet [name="system.hp.value"]')).toBeDisabled();
    expect(await writes(gm)).toBe(0);
  });
});

test.describe("an empty world of a newer format", () => {
  const { User } = newerWorld();
  test.use({ stored: { User, Setting: [NEWER_STAMP] } });

  test("gets no welcome", async ({ table }) => {
    const gm = await table.seat("gm");
    await gm.evaluate(async () => void (await new (game.settings.menus.get("acao-heroica.welcome").type)().render()));
    await settled(gm);
    await expect(gm.locator("#ah-welcome")).toHaveCount(0);
    expect(await writes(gm)).toBe(0);
  });
});

test.describe("an actor of a newer format", () => {
  test.use({ stored: worldWithNewerGoat() });

  test("has a locked sheet, which says why", async ({ table }) => {
    const gm = await table.seat("gm");
    await openSheet(gm, (await cast(gm, "Goat")).actor);
    await expect(gm.locator('.ah-sheet [name="system.hp.value"]')).toBeDisabled();
    await expect(notifications(gm)).toContainText("“Goat” holds data from a newer");
  });
});
