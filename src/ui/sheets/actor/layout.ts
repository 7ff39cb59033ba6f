import type { Topic } from "../../../fields/description.ts";
import { uses, type Feature } from "../../../rules/index.ts";
import { profile } from "../../../settings.ts";
import { showsMorale } from "../../morale.ts";
import { SITUATION_ACTIONS } from "../../situations/sheet-actions.ts";
import { bagPart, lessonsPart, situationsPart } from "../../situations/sheet-parts.ts";
import { EFFECT_ACTIONS, effectsOf, effectsPart } from "../effect/list.ts";
import { fieldsOn, groupsOf, type FieldView } from "../fields.ts";
import { foldingPart, unfold } from "../folding.ts";
import type { Layout, SheetPart } from "../layout.ts";
import { editorPart } from "../rich-text.ts";
import { ACTOR_ACTIONS, ACTOR_SAVERS } from "./actions.ts";
import { headerContext } from "./header.ts";
import {
  chosenLists,
  hasBelongings,
  inventoryLists,
  monsterAttacks,
  monsterBelongings,
  playLists,
} from "./item-lists.ts";
import { onActorKey } from "./keys.ts";
import { attributesContext, glanceContext, numbersContext, statBlockContext } from "./numbers.ts";
import { forgetSearch, onPickerInput, pickerPart } from "./picker.ts";
import { skillsContext } from "./skills.ts";
import { summaryLines } from "./summary.ts";
import { traitsContext } from "./traits.ts";

type Part = SheetPart<Actor.Known>;

const using = (feature: Feature) => (): boolean => uses(profile(), feature);

/** Only while the edit switch is on, or off. */
function whileEditing(part: Part, on = true): Part {
  return { ...part, when: (actor, view) => view.editing === on && (part.when?.(actor, view) ?? true) };
}

const whilePlaying = (part: Part): Part => whileEditing(part, false);

/** A stat block leaves out what is empty. */
function unlessEmpty(part: Part, hasContent: (actor: Actor.Known) => boolean): Part {
  return { ...part, when: (actor, { editing }) => editing || hasContent(actor) };
}

function section(title: string, topics: Topic[]): Part {
  return { template: "sheets/groups", context: (actor) => ({ groups: groupsOf(actor, [{ title, topics }]) }) };
}

const stanceFields = (actor: Actor.Known): FieldView[] =>
  fieldsOn(actor, ["stance"]).filter(({ name }) => name !== "system.morale" || showsMorale(actor));

/** Nobody has made anything of it yet, so there is nothing to play. */
function isBlank({ items, system }: Actor.Known): boolean {
  const { attributes, startingAttribute } = profile();
  return (
    items.size === 0 &&
    attributes.every((name) => system.attributes[name].value === startingAttribute) &&
    Object.values(system.stats).every(({ override }) => override === null)
  );
}

const header: Part = { template: "sheets/actor/header", context: headerContext, showsPools: true };
const attributes: Part = { template: "sheets/actor/attributes", context: attributesContext };
const glance: Part = { template: "sheets/actor/glance", context: glanceContext };
const skills: Part = {
  template: "sheets/actor/skills",
  context: skillsContext,
  when: ({ system }) => system.skills.length > 0,
};
const stance: Part = {
  template: "sheets/actor/stance",
  context: (actor) => ({ fields: stanceFields(actor) }),
  when: (actor) => stanceFields(actor).length > 0,
};
const summary: Part = {
  template: "sheets/actor/summary",
  context: (actor) => ({ lines: summaryLines(actor) }),
  when: (actor) => summaryLines(actor).length > 0,
};
const rare = foldingPart((actor: Actor.Known) =>
  groupsOf(actor, [
    { title: "AH.Character.affinities", topics: ["affinities"] },
    // Formulas name elements in every ruleset. One that gives them to all characters shows them on the profile too.
    { title: "AH.Sheet.elements", topics: ["elements"] },
    { title: "AH.Character.mount", topics: ["mount"] },
  ]),
);
const skillEditor: Part = { template: "sheets/actor/skill-editor", context: skillsContext };
const traits: Part = { template: "sheets/actor/traits", context: traitsContext };

const shared: Omit<Layout<Actor.Known>, "parts"> = {
  actions: { ...ACTOR_ACTIONS, ...EFFECT_ACTIONS, ...SITUATION_ACTIONS, unfold },
  savers: ACTOR_SAVERS,
  onKey: onActorKey,
  onInput: onPickerInput,
  onOpen(actor, view) {
    view.editing = isBlank(actor);
    forgetSearch(view);
  },
};

/** With the edit switch on, the first tab holds all that it takes to make a character, in that order. */
export const CHARACTER: Layout<Actor.Known> = {
  ...shared,
  parts: {
    header,
    attributes: { ...attributes, tab: "play" },
    glance: { ...whilePlaying(glance), tab: "play" },
    summary: { ...whilePlaying(summary), tab: "play" },
    lineage: { ...whileEditing(section("AH.Character.origin", ["lineage"])), tab: "play" },
    picker: { ...whileEditing(pickerPart(true)), tab: "play" },
    chosen: whileEditing({ template: "sheets/lists", context: chosenLists, tab: "play" }),
    newSkills: { ...whileEditing(skillEditor), tab: "play" },
    skills: { ...whilePlaying(skills), tab: "play" },
    attacks: whilePlaying({ template: "sheets/lists", context: playLists, tab: "play" }),
    lessons: { ...lessonsPart, tab: "play" },
    situations: { ...situationsPart, tab: "play" },
    stance: { ...stance, tab: "play" },
    bag: { ...bagPart, tab: "items" },
    itemPicker: { ...pickerPart(false), when: (_actor, view) => view.editable, tab: "items" },
    items: { template: "sheets/lists", context: inventoryLists, tab: "items" },
    numbers: { template: "sheets/actor/numbers", context: numbersContext, tab: "numbers" },
    rare: { ...rare, tab: "numbers" },
    effects: { ...effectsPart, tab: "effects" },
    origin: { ...section("AH.Character.origin", ["lineage", "origin"]), tab: "profile" },
    traits: { ...traits, tab: "profile" },
    skillEditor: { ...skillEditor, tab: "profile" },
    elements: { ...section("AH.Sheet.elements", ["elements"]), when: using("elements"), tab: "profile" },
    notes: { ...editorPart("notes"), tab: "profile" },
  },
};

/** One page: a stat block to play from, or with the edit switch on, a form to tab through. */
export const MONSTER: Layout<Actor.Known> = {
  ...shared,
  parts: {
    header,
    statBlock: whileEditing({ template: "sheets/actor/stat-block", context: statBlockContext }),
    basicAttack: whileEditing(section("AH.Action.basic", ["attackName", "damage", "damageRules", "attack"])),
    rare: whileEditing(rare),
    attacks: { template: "sheets/lists", context: monsterAttacks },
    attributes: whilePlaying(attributes),
    glance: whilePlaying(glance),
    summary: whilePlaying(summary),
    skills: whilePlaying(skills),
    picker: whileEditing(pickerPart(false)),
    items: unlessEmpty({ template: "sheets/lists", context: monsterBelongings }, hasBelongings),
    bag: bagPart,
    lessons: lessonsPart,
    effects: unlessEmpty(effectsPart, (actor) => effectsOf(actor).length > 0),
    situations: whilePlaying(situationsPart),
    stance,
    skillEditor: whileEditing(skillEditor),
    worth: whileEditing(section("AH.Sheet.worth", ["progress"])),
    origin: whileEditing(section("AH.Character.origin", ["lineage"])),
    traits: whileEditing(traits),
    notes: unlessEmpty(editorPart("notes"), ({ system }) => system.notes !== ""),
  },
};
