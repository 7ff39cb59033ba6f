import { api } from "../../commands/api.ts";
import { postCard } from "../../commands/cards.ts";
import { replacing } from "../../compat.ts";
import { anyCardOf, cardOf } from "../../data/card/model.ts";
import { participantOf } from "../../data/card/participant.ts";
import { operationsOn } from "../../data/combat.ts";
import { InitiativeRoll } from "../../dice/initiative-roll.ts";
import { AttackRoll, AttributeTestRoll, d10Pool, d6Pool, DamageRoll, ExchangeRoll } from "../../dice/rolls.ts";
import { runAsGM } from "../../engine/acting-tab.ts";
import { automaticContext } from "../../engine/context.ts";
import { findMessage } from "../../foundry/lookup.ts";
import { FORMAT } from "../../foundry/system.ts";
import { readModifiers } from "../../rules/index.ts";
import { redrawCard } from "../../ui/cards/redraw.ts";
import { done, present, same, soon, UNSEEN, type Check } from "../check.ts";
import type { Stage } from "../stage.ts";

const MODIFIED = { ...d6Pool(2), modifiers: readModifiers("xmin2", 6), spare: 1 };

function oneOfEach(): Roll[] {
  const die = { pools: [d6Pool()], faces: [[4]] };
  return [
    AttackRoll.rebuilt({ pools: [d10Pool("high")], faces: [[2, 9, 5]], total: 17 }, { morale: "high" }),
    DamageRoll.rebuilt({ pools: [d6Pool(2), d6Pool()], faces: [[1, 6], [3]], total: 8 }, { raw: true }),
    DamageRoll.rebuilt({ pools: [MODIFIED], faces: [[1, 6, 4]] }, { raw: false }),
    AttributeTestRoll.rebuilt(die, { target: 5, anySixFails: false }),
    ExchangeRoll.rebuilt(die, { part: "dodge" }),
    InitiativeRoll.rebuilt(die, { tieRolls: [7] }),
  ];
}

const summaryOf = ({ constructor, formula, total, dice, options }: Roll.Any): unknown => ({
  class: constructor.name,
  formula,
  total,
  dice: dice.map((die) => die.total),
  options,
});

async function testCard(stage: Stage): Promise<ChatMessage> {
  const { uuid: actor } = await stage.actor();
  return present("the card", findMessage(await done(api.test({ actor, attribute: "dexterity", ...UNSEEN }))));
}

export const CHAT_CHECKS: Check[] = [
  {
    id: "card-data",
    assumes: "a message made with keepId keeps its id, and an update merges into its data, but replaces a list",
    async run(stage) {
      const context = { ...automaticContext(), ...UNSEEN };
      const source = participantOf(await stage.actor());
      const entries = [{ ...source, face: null, total: 3, tieRolls: [1, 2], openTies: 0 }];
      const posting = postCard(context, "initiative", { source, data: { kind: "2d10", entries } });
      await runAsGM({ plan: async () => ({ ...posting, id: context.id }) });
      const message = present("the message with our id", game.messages.get(context.id));
      same("its data", cardOf(message, "initiative")?.data.entries, entries);
      same("blind, and whispered to this GM", [message.blind, message.whisper.includes(game.user.id)], [true, true]);
      const revise = async (entry: object): Promise<unknown> =>
        message.update({ system: { data: { entries: [entry] } } });
      await revise({ ...entries[0], extra: true });
      await revise({ ...entries[0] });
      same("its data, once a key has left an entry", anyCardOf(message)?.data, { kind: "2d10", entries });
    },
  },
  {
    id: "card-readers",
    assumes: "a message's model is prepared again when its whisper or blind changes",
    async run(stage) {
      const message = await testCard(stage);
      same("the mode of a blind card", anyCardOf(message)?.mode, "blind");
      await message.update({ whisper: [game.user.id], blind: false });
      const { mode, readers } = present("the card", anyCardOf(message));
      same("its mode and readers, once it is only whispered", [mode, readers], ["gm", [game.user.id]]);
    },
  },
  {
    id: "old-cards",
    assumes: "a model's migrateData sees a key that its schema no longer has",
    run() {
      const old: object = { type: "test", system: { format: 1, data: {}, ledger: [] } };
      const card = present("the card", anyCardOf(new ChatMessage.implementation(old)));
      same("what was read from its ledger", card.data, { leftovers: { ledger: [], effectIds: [] } });
    },
  },
  {
    id: "replace-system",
    assumes: "an update can replace a card's or a combat's system whole",
    async run(stage) {
      const [message, combat] = [await testCard(stage), await stage.combat()];
      const { source, data } = present("the card", anyCardOf(message));
      const update = {
        _id: message.id,
        type: message.type,
        ...replacing("system", structuredClone({ format: FORMAT, source, data })),
      };
      await ChatMessage.updateDocuments([update], { diff: false });
      same("the card's roller and data", [anyCardOf(message)?.roller, anyCardOf(message)?.data], ["", data]);
      const receipt: object = { system: { steps: ["old"] } };
      await combat.update(receipt);
      await combat.update({ type: combat.type, ...replacing("system", { format: FORMAT }) }, { diff: false });
      same("the combat's receipts", operationsOn(combat).includes("old"), false);
    },
  },
  {
    id: "roll-shape",
    assumes: "Roll.fromData takes the shape that we write, and our classes survive JSON",
    async run() {
      const rolls = oneOfEach();
      const [attack, , modified] = rolls;
      same("the class", attack instanceof AttackRoll, true);
      same("the total and the kept dice", [attack?.total, attack?.dice[0]?.total], [17, 14]);
      same("the dice of 2d6xmin2, from a 1, a 6 and a 4", modified?.dice[0]?.total, 12);
      const copies = rolls.map((roll) => foundry.dice.Roll.fromJSON(JSON.stringify(roll)));
      same("the rolls after JSON", copies.map(summaryOf), rolls.map(summaryOf));
      for (const roll of copies) await roll.render();
    },
  },
  {
    id: "message-rolls",
    assumes: "a message's rolls can be added to by an update",
    async run(stage) {
      const message = await testCard(stage);
      same("the rolls of a new card", message.rolls.length, 1);
      const rolls = [...message.rolls, ...oneOfEach()];
      await message.update({ rolls: rolls.map((roll) => JSON.stringify(roll)) });
      same("the rolls after the update", message.rolls.map(summaryOf), rolls.map(summaryOf));
    },
  },
  {
    id: "quiet-dice",
    assumes: "allowInteractive: false asks nobody for dice, which come in the formula's order",
    async run() {
      const faces = await automaticContext().dice.roll([d10Pool("shaken"), { count: 2, sides: 1 }]);
      same("the faces", [faces[0]?.length, faces[1]], [3, [1, 1]]);
    },
  },
  {
    id: "card-markup",
    assumes: "core's message has a .message-content for our card to fill, and the log draws it again when asked",
    async run(stage) {
      const message = await testCard(stage);
      const inLog = (): Element | null =>
        ui.chat.element.querySelector(`[data-message-id="${message.id}"] .message-content > .ah-card`);
      await soon("our card is in the log", () => inLog() !== null, true);
      const first = inLog();
      await redrawCard(message);
      await soon("it was drawn again", () => ![first, null].includes(inLog()), true);
    },
  },
];
