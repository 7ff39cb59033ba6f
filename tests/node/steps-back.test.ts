// U4 on the documents: effects, statuses and declarations come back with their turn, and go again with it.
import { seededRandom } from "../support/random.ts";
import { blade, expect, giving, hero, hp, marker, play, setScene, setSetting, toggleStatus } from "./support/index.ts";

const NAMES = ["Ana", "Bia", "Caio"] as const;
const GIFTS = [
  giving("Guard", { bonus: ["stats.defense", 2], turns: 1 }),
  giving("Lasso", { status: "grappled", turns: 2 }),
  giving("Weight", { status: "breathless", turns: 2 }),
];

for (const seed of [1, 2, 3, 4]) {
  play(
    `a step back shows each turn as it was at its end, and going forward changes nothing: seed ${seed}`,
    async (table) => {
      const random = seededRandom(seed);
      const any = <Each>(list: readonly Each[]) => list[Math.floor(random() * list.length)]!;
      const gm = await table.seat("gm");
      const setups = NAMES.map((name, at) => [name, { ...hero("player1", [blade(1), ...GIFTS]), initiative: 9 - at }]);
      const { combat, ...placed } = await setScene<(typeof NAMES)[number]>(gm, Object.fromEntries(setups), {
        combat: true,
      });
      const heroes = Object.values(placed);
      await setSetting(gm, "autoApply", "everyone");
      await gm.api("startCombat", { combat, ...(seed % 2 === 0 && { ambushers: [placed.Caio.combatant] }) });

      const active = () => heroes.find(({ combatant }) => combatant === gm.document(combat).combatant.uuid)!;
      const effects = async () => [
        await marker(gm, combat),
        ...heroes.map(({ actor }) =>
          gm
            .document(actor)
            .effects.map(({ name, flags }) => `${name} ${flags["acao-heroica"]?.turns ?? ""}`)
            .sort(),
        ),
      ];
      const world = async () => [
        await effects(),
        heroes.map(({ actor }) => hp(gm, actor)),
        gm.game.messages.map(({ system }) => system.data.stage),
      ];
      const deeds = [
        () => gm.api("use", { item: active().items[any(GIFTS).name], targets: [any(heroes).token], force: true }),
        () => gm.api("use", { item: active().items.Blade, targets: [any(heroes).token], modifier: 50, declare: true }),
        () => toggleStatus(gm, any(heroes).actor, "surprised"),
        () => gm.api("heroicAction", { combatant: any(heroes).combatant, interrupt: true }),
      ];

      for (let turn = 0; turn < 10; turn++) {
        for (let deed = 0; deed < 2; deed++) await any(deeds)();
        const now = await world();
        let back = 0;
        for (const wanted = any([1, 2, 4]); back < wanted && (await gm.api("previousTurn", { combat })).ok;) back++;
        for (; back > 0; back--) await gm.api("endTurn", { combat });
        expect(await world()).toEqual(now);

        // A declaration that is rolled as its turn ends stands, and so does the surprise that it ends.
        const rolls = gm.game.messages.some(({ system }) => system.data.stage === "declared");
        const atItsEnd = await effects();
        await gm.api("endTurn", { combat });
        await gm.api("previousTurn", { combat });
        if (!rolls) expect(await effects()).toEqual(atItsEnd);
        await gm.api("endTurn", { combat });
      }
    },
    { generation: seed % 2 ? 14 : 13 },
  );
}
