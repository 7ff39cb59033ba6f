// R2: the one window for rewards. The end of a fight fills it in; the GM's tools open it blank.
import * as v from "valibot";
import { moneyInput, xpInput } from "../../commands/rewards/amounts.ts";
import { award, earningsNotes } from "../../commands/rewards/award.ts";
import { cardOf } from "../../data/card/model.ts";
import { encounterOf, isOurCombat } from "../../data/combat.ts";
import { isNewerWorld } from "../../data/format.ts";
import { isPaid, lootOf, spoilsOf, type Spoils } from "../../data/spoils.ts";
import { alikeGroups } from "../../data/stacks.ts";
import { editableNumber, localize } from "../../foundry/i18n.ts";
import { isItemPile } from "../../foundry/item-piles.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { isRunning } from "../../rules/encounter/index.ts";
import { fromCents, split, sum, toCents } from "../../rules/index.ts";
import { notesSeen } from "../cards/situation.ts";
import { allTyped, closeForm, openForm, typed, typedCount, type DialogButton } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";

/** The last fight that left anything, so that its window can be had again after closing it, or after an undo. */
let lastSpoils: Spoils | null = null;

const PAY: DialogButton = { action: "award", label: "AH.Reward.award", icon: "fa-coins" };
const LAST_FIGHT: DialogButton = { action: "lastFight", label: "AH.Reward.lastFight", icon: "fa-hand-fist" };

/** Ticked first: the players' characters who fought or, failing that, all who fought. */
function partyFor(spoils: Spoils | null): { uuid: string; name: string; img: string; checked: boolean }[] {
  const characters = game.actors.contents
    .flatMap((actor: unknown) => (isOurActor(actor) ? actor : []))
    .filter((actor) => actor.type === "character" && !isItemPile(actor));
  const fighters = characters.filter(({ uuid }) => spoils?.fighters.includes(uuid));
  const present = fighters.length > 0 ? fighters : characters;
  const played = present.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const ticked = played.length > 0 ? played : present;
  return characters
    .map((actor) => ({ uuid: actor.uuid, name: actor.name, img: actor.img ?? "", checked: ticked.includes(actor) }))
    .toSorted((a, b) => Number(b.checked) - Number(a.checked));
}

/** `+10` adds to what the fight offered. */
function typedTotals(values: FormData, spoils: Spoils | null): Record<"xp" | "money", number | string> {
  return {
    xp: typedCount(values, "xp", spoils?.xp ?? 0) ?? 0,
    money: typedCount(values, "money", fromCents(spoils?.cents ?? 0)) ?? 0,
  };
}

function splitText(values: FormData, spoils: Spoils | null): string {
  const totals = v.safeParse(v.object({ xp: xpInput, money: moneyInput(0) }), typedTotals(values, spoils));
  const among = allTyped(values, "targets").length;
  if (!totals.success || among === 0) return "";
  const { share, remainder } = split({ xp: totals.output.xp, cents: toCents(totals.output.money) }, among);
  const [each] = notesSeen(earningsNotes("share", share), true);
  const [left] = notesSeen(earningsNotes("remainder", remainder), true);
  return [each && localize("AH.Reward.each", { share: each.text }), left?.text].filter(Boolean).join("\n");
}

/** "3 × Orc, Cuca". */
function tally(names: readonly string[]): string {
  return [...Map.groupBy(names, (name) => name)]
    .map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name))
    .join(", ");
}

const titleFor = (spoils: Spoils | null): string => localize(spoils ? "AH.Reward.ofFight" : "AH.Reward.title");

export function openAwardDialog(spoils: Spoils | null = null): void {
  const groups = spoils ? alikeGroups(lootOf(spoils)) : [];
  const unpaid = !spoils && lastSpoils && !isPaid(lastSpoils.fight) ? lastSpoils : null;
  openForm({
    title: titleFor(spoils),
    template: "rewards/award",
    width: 400,
    context: {
      candidates: partyFor(spoils),
      xp: spoils?.xp || "",
      money: spoils?.cents ? editableNumber(fromCents(spoils.cents)) : "",
      defeated: tally(spoils?.defeated ?? []),
      paidFor: tally(spoils?.paidFor ?? []),
      loot: groups.map((group) => ({ name: group[0].name, quantity: sum(group.map(({ system }) => system.quantity)) })),
    },
    buttons: unpaid ? [PAY, LAST_FIGHT] : [PAY],
    preview: (values, form) => form.querySelector("output")?.replaceChildren(splitText(values, spoils)),
    async submit(values, action) {
      if (action === LAST_FIGHT.action) {
        openAwardDialog(unpaid);
        return { ok: true };
      }
      const loot = groups.flatMap((group, at) => {
        const to = typed(values, `loot${at}`);
        return to ? group.map(({ uuid }) => ({ item: uuid, to })) : [];
      });
      return run(award, {
        actors: allTyped(values, "targets"),
        ...typedTotals(values, spoils),
        loot,
        fight: spoils?.fight,
      });
    },
  });
}

function offerSpoils(combat: Combat): void {
  if (!game.user.isGM || !isOurCombat(combat) || isNewerWorld() || !isRunning(encounterOf(combat))) return;
  const spoils = spoilsOf(combat);
  if (spoils.xp + spoils.cents + lootOf(spoils).length === 0) return;
  lastSpoils = spoils;
  openAwardDialog(spoils);
}

/** Every GM is offered a fight's rewards, until one of them pays. */
export function registerRewards(): void {
  Hooks.on("deleteCombat", offerSpoils);
  Hooks.on("createChatMessage", (message) => {
    if (lastSpoils && cardOf(message, "situation")?.data.fight?.id === lastSpoils.fight.id)
      closeForm(titleFor(lastSpoils));
  });
}
