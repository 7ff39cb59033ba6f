import type { Topic } from "../../../fields/description.ts";
import { uses, type Feature } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import { SITUATION_ACTIONS } from "../../situations/sheet-actions.ts";
import { bagPart, lessonsPart, situationsPart } from "../../situations/sheet-parts.ts";
import { EFFECT_ACTIONS, effectsPart } from "../effect/list.ts";
import { fieldsOn, groupsOf } from "../fields.ts";
import type { Layout, SheetPart } from "../layout.ts";
import { editorPart } from "../rich-text.ts";
import { ACTOR_ACTIONS, ACTOR_SAVERS } from "./actions.ts";
import { headerContext } from "./header.ts";
import { inventoryLists, monsterLists, playLists } from "./item-lists.ts";
import { attributesContext, glanceContext, numbersContext, statBlockContext } from "./numbers.ts";
import { skillsContext } from "./skills.ts";
import { sortByKey } from "./sort-keys.ts";

type Part = SheetPart<Actor.Known>;

const using = (feature: Feature) => (): boolean => uses(profile(), feature);
const hasSkills = (actor: Actor.Known): boolean => uses(profile(), "skills") && actor.system.skills.length > 0;

function section(title: string, topics: Topic[]): Part {
  return { template: "sheets/groups", context: (actor) => ({ groups: groupsOf(actor, [{ title, topics }]) }) };
}

const header: Part = { template: "sheets/actor/header", context: headerContext, showsPools: true };
const attributes: Part = { template: "sheets/actor/attributes", context: attributesContext };
const skills: Part = { template: "sheets/actor/skills", context: skillsContext, when: hasSkills };
const stance: Part = { template: "sheets/actor/stance", context: (actor) => ({ fields: fieldsOn(actor, ["stance"]) }) };
const skillEditor: Part = { template: "sheets/actor/skill-editor", context: skillsContext, when: using("skills") };

const shared = {
  actions: { ...ACTOR_ACTIONS, ...EFFECT_ACTIONS, ...SITUATION_ACTIONS },
  savers: ACTOR_SAVERS,
  onKey: sortByKey,
};

export const CHARACTER: Layout<Actor.Known> = {
  ...shared,
  parts: {
    header,
    attributes: { ...attributes, tab: "play" },
    glance: { template: "sheets/actor/glance", context: glanceContext, tab: "play" },
    skills: { ...skills, tab: "play" },
    attacks: { template: "sheets/lists", context: playLists, tab: "play" },
    lessons: { ...lessonsPart, tab: "play" },
    situations: { ...situationsPart, tab: "play" },
    stance: { ...stance, tab: "play" },
    bag: { ...bagPart, tab: "items" },
    items: { template: "sheets/lists", context: inventoryLists, tab: "items" },
    numbers: { template: "sheets/actor/numbers", context: numbersContext, tab: "numbers" },
    effects: { ...effectsPart, tab: "effects" },
    origin: { ...section("AH.Sheet.origin", ["origin"]), when: using("origin"), tab: "profile" },
    skillEditor: { ...skillEditor, tab: "profile" },
    elements: { ...section("AH.Sheet.elements", ["elements"]), when: using("elements"), tab: "profile" },
    notes: { ...editorPart("notes"), tab: "profile" },
  },
};

/** One page: the stat block on the left, and all the rest beside and under it. */
export const MONSTER: Layout<Actor.Known> = {
  ...shared,
  parts: {
    header,
    statBlock: { template: "sheets/actor/stat-block", context: statBlockContext },
    basicAttack: section("AH.Action.basic", ["attackName", "damage", "damageRules", "attack"]),
    stance,
    attributes,
    skills,
    items: { template: "sheets/lists", context: monsterLists },
    bag: bagPart,
    lessons: lessonsPart,
    situations: situationsPart,
    effects: effectsPart,
    skillEditor,
    worth: section("AH.Sheet.worth", ["progress"]),
    notes: editorPart("notes"),
  },
};
