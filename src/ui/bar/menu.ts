// All that is wanted too seldom to stand on the bar itself.
import { awardX, setX } from "../../commands/encounter/corrections.ts";
import { equip } from "../../commands/encounter/equip.ts";
import { slotThatPays } from "../../commands/encounter/weapons.ts";
import type { Obstacles } from "../../commands/options.ts";
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf } from "../../data/combatant.ts";
import { chooseToPost, hasPosted, postsAhead } from "../../data/posts.ts";
import { combatKindOf, groupOf, isInTurn, xOf, type Slot } from "../../data/slot.ts";
import { equippedAfterPosts } from "../../data/tally.ts";
import { localize } from "../../foundry/i18n.ts";
import { inHeroicTurn, isRunning, MOVE_KINDS } from "../../rules/encounter/index.ts";
import { combatUses, isOneOf } from "../../rules/index.ts";
import { TOOLS } from "../gm-tools.ts";
import { run } from "../run.ts";
import { SMALL_ACTIONS, smallActionsOf, walkLabel } from "../small-actions.ts";
import { itemSentence } from "../summary/item.ts";
import { xChoices } from "../x-choices.ts";
import type { Control } from "./control.ts";
import { showCombatant, type Subject } from "./subject.ts";
import { combatControl } from "./turn.ts";
import { attributeTests, fistsInMenu, skillTests, usesInMenu } from "./uses.ts";

export interface Section {
  title: string;
  controls: Control[];
  /** The language key of the button beside a field for metres. */
  walk?: string | null;
}

const ONE_ACTION = { actions: 1, offTurnActions: null, meters: null };

const section = (name: string, controls: Control[]): Section => ({ title: localize(`AH.Bar.Menu.${name}`), controls });

/** P2. With no GM, or with part of it posted, whatever a player does out of turn is for their next one anyway. */
function nextTurnSwitch(slot: Slot): Control[] {
  if (game.user.isGM || !game.users.activeGM || isInTurn(slot) || hasPosted(slot) !== "nothing") return [];
  const pressed = postsAhead(slot);
  const label = localize("AH.Post.ahead");
  return [{ key: "ahead", label, icon: "fa-hourglass-half", pressed, use: () => chooseToPost(slot, !pressed) }];
}

function smallActions(slot: Slot, obstacles: Obstacles): Section {
  const controls = smallActionsOf(slot).map(({ action, value, icon, label, hint }): Control => ({
    key: `${action} ${slot.combatant.uuid} ${value}`,
    label,
    icon,
    hint: () => hint,
    reason: isOneOf(MOVE_KINDS, value) ? obstacles.toMove(slot, value) : obstacles.toSpend(ONE_ACTION),
    use: async (click) => SMALL_ACTIONS[action](slot, value, click),
  }));
  return { ...section("small", [...nextTurnSwitch(slot), ...controls]), walk: walkLabel(slot) };
}

/** A monster needs to draw nothing. */
function weapons(actor: Actor.Known, obstacles: Obstacles): Control[] {
  const carried = actor.type === "monster" ? [] : actor.itemTypes.weapon;
  const pays = !game.user.isGM && slotThatPays(actor) !== null;
  return carried
    .filter(({ system }) => system.carry !== "dropped")
    .map((item) => {
      const equipped = equippedAfterPosts(item);
      const costs = pays && !equipped;
      return {
        key: `equip ${item.uuid}`,
        label: localize(equipped ? "AH.Bar.putAway" : "AH.Bar.draw", { name: item.name }),
        img: item.img ?? "",
        pips: costs ? "◆" : "",
        reason: costs ? obstacles.toSpend(ONE_ACTION) : "",
        hint: () => itemSentence(item),
        use: async () => run(equip, { item: item.uuid, equipped: !equipped }),
      };
    });
}

/** C7 */
function xButtons({ actor, slot }: Subject): Control[] {
  if (!game.user.isGM || !combatUses(combatKindOf(actor), "x")) return [];
  return xChoices(xOf(actor)).map(({ value: x, pressed }) => ({
    key: `x ${actor.uuid} ${x}`,
    label: String(x),
    pressed,
    use: async () => (slot ? run(awardX, { combatant: slot.combatant.uuid, x }) : run(setX, { actor: actor.uuid, x })),
  }));
}

/** A GM's are the members of a group, and a player's all whom they have in the fight. */
function others({ slot, group }: Subject): Control[] {
  if (!slot) return [];
  const pool = game.user.isGM ? groupOf(slot).map(({ combatant }) => combatant) : membersOf(slot.combat).contents;
  return pool
    .filter((each) => each.isOwner && !isOut(each) && (group !== null || each !== slot.combatant))
    .map(({ uuid, name }) => ({ key: `show ${uuid}`, label: name, use: () => showCombatant(uuid) }));
}

function fightControls(combat: Combat.Stored): Control[] {
  const state = encounterOf(combat);
  if (!isRunning(state)) return [];
  const heroic = inHeroicTurn(state) ? [combatControl(combat, "withdrawHeroic", "AH.Heroic.withdraw", "fa-bolt")] : [];
  return [
    ...heroic,
    combatControl(combat, "previousTurn", "AH.Encounter.previousTurn", "fa-arrow-left"),
    combatControl(combat, "nextRound", "AH.Encounter.nextRound", "fa-forward-step"),
    { ...combatControl(combat, "endCombat", "AH.Encounter.endCombat", "fa-flag-checkered"), key: "menu endCombat" },
  ];
}

const tools = (): Control[] =>
  TOOLS.map(({ label, icon, use }) => ({ key: `tool ${icon}`, label: localize(label), icon, use }));

function ownSections(subject: Subject, obstacles: Obstacles): Section[] {
  const { actor, slot, group } = subject;
  if (group) return [section("member", others(subject))];
  return [
    ...(slot ? [smallActions(slot, obstacles)] : []),
    section("weapons", [...fistsInMenu(subject, obstacles), ...weapons(actor, obstacles)]),
    section("tests", [...(slot ? attributeTests(actor) : []), ...skillTests(actor)]),
    section("rest", usesInMenu(subject, obstacles)),
    section("x", xButtons(subject)),
    section("others", others(subject)),
  ];
}

export function menuOf(subject: Subject | null, obstacles: Obstacles | null, combat: Combat.Stored | null): Section[] {
  const own = subject && obstacles ? ownSections(subject, obstacles) : [];
  const gm = game.user.isGM ? [section("fight", combat ? fightControls(combat) : []), section("table", tools())] : [];
  return [...own, ...gm].filter(({ controls }) => controls.length > 0);
}
