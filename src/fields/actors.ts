// What people set on an actor. One schema serves all three rulesets, so switching between them loses nothing.
import {
  ANSWERS,
  ATTACK_KINDS,
  BASIC_ATTACK_DAMAGE,
  BONUS_STATS,
  byName,
  ELEMENTS,
  isOneOf,
  LIMITS,
  MORALES,
  STAT_FLOORS,
  type Affinity,
} from "../rules/index.ts";
import { AGAINST, attackKind, damage, elementOptions } from "./attacks.ts";
import {
  choice,
  choices,
  flag,
  groupOf,
  number,
  optionalNumber,
  optionsOf,
  text,
  type Description,
  type OnSheet,
  type Option,
} from "./description.ts";
import { ATTRIBUTE_OPTIONS, STAT_OPTIONS, statusOptions } from "./terms.ts";

const LARGE = Number.MAX_SAFE_INTEGER;
const origin: OnSheet = { topic: "origin", needs: "origin" };
const lineage: OnSheet = { topic: "lineage" };
const progress: OnSheet = { topic: "progress" };
const earned: OnSheet = { ...progress, save: "earnings" };

function elements(): Record<string, Description<number>> {
  const sheet: OnSheet = { topic: "elements" };
  const rows = Object.entries(ELEMENTS);
  return Object.fromEntries(rows.map(([name, { label }]) => [name, number({ min: -LIMITS.amount, label, sheet })]));
}

const AFFINITY_SYNONYMS: Record<Affinity, string> = {
  weak: "fraco fraca fracocontra fraqueza fraquezas vulneravel vulnerabilidades weak weakness weaknesses",
  resistant: "resistente resistant",
  immune: "imune imunidade imunidades immune immunity immunities",
};

/** A4 */
function affinity(name: Affinity, statuses: () => Option[] = () => []): () => Description<string[]> {
  const details = { open: true, label: `AH.Ability.Affinity.${name}`, sheet: { topic: "affinities" } } as const;
  return () => choices([...elementOptions(), ...statuses()], { ...details, also: AFFINITY_SYNONYMS[name] });
}

export const CHARACTER = {
  details: {
    race: text({ label: "AH.Sheet.Detail.race", also: "especie species", sheet: lineage }),
    class: text({ label: "AH.Sheet.Detail.class", sheet: lineage }),
    /** Caminho: in Eri-Gor, only those who follow one have Karma. */
    path: text({ label: "AH.Sheet.Detail.path", sheet: { ...origin, ...lineage } }),
    specialization: text({ label: "AH.Sheet.Detail.specialization", also: "specialization", sheet: origin }),
    level: number({ initial: 1, label: "AH.Sheet.Detail.level", also: "nv nvl lv lvl", sheet: progress }),
    xp: number({ max: LARGE, label: "AH.Sheet.Detail.xp", also: "exp experiencia experience", sheet: earned }),
    glory: number({ min: -LIMITS.amount, label: "AH.Sheet.Detail.glory", sheet: origin }),
    reputation: number({ min: -LIMITS.amount, label: "AH.Sheet.Detail.reputation", sheet: origin }),
    money: number({
      max: LARGE,
      whole: false,
      label: "AH.Sheet.Detail.money",
      also: "riqueza ouro moedas gold",
      sheet: earned,
    }),
  },
  attributes: groupOf(ATTRIBUTE_OPTIONS, (names) => ({
    value: number({ ...names, initial: (profile) => profile.startingAttribute, max: LIMITS.attribute }),
  })),
  /** A null override is automatic. */
  stats: groupOf(STAT_OPTIONS, (names, stat) => ({
    override: optionalNumber({
      ...names,
      min: STAT_FLOORS[stat] ?? -LIMITS.amount,
      whole: stat !== "movement",
      bonus: isOneOf(BONUS_STATS, stat),
    }),
  })),
  ranks: byName(ATTACK_KINDS, (kind) =>
    number({
      initial: 1,
      max: LIMITS.attribute,
      label: `AH.Transfer.field.rank.${kind}`,
      sheet: { topic: "ranks", needs: "ranks", label: "AH.Sheet.rankOf", terms: { kind: `AH.Stat.${kind}` } },
    }),
  ),
  elements,
  weak: affinity("weak"),
  resistant: affinity("resistant"),
  immune: affinity("immune", statusOptions),
  /** A9: metres. Null for one who has no mount. */
  mountSpeed: optionalNumber({ whole: false, label: "AH.Ability.mountSpeed", sheet: { topic: "mount" } }),
  morale: choice(optionsOf(MORALES, "AH.Morale."), {
    initial: "normal",
    label: "AH.Transfer.field.morale",
    sheet: { topic: "stance", needs: "morale", label: "AH.Input.morale" },
  }),
  /** C4 */
  answer: choice(optionsOf(["ask", ...ANSWERS], "AH.Sheet.Answer."), {
    initial: "ask",
    label: "AH.Sheet.Answer.label",
    sheet: { topic: "stance", needs: "answers" },
  }),
  /** C9: what the GM takes off a passive defence. */
  penalty: number({
    max: LIMITS.attribute,
    label: "AH.Sheet.penalty",
    sheet: { topic: "stance", gmOnly: true, hint: "AH.Sheet.penaltyHint" },
  }),
};

const dodges: typeof CHARACTER.answer = { ...CHARACTER.answer, initial: "dodge" };

/** Where a monster differs from a character. */
export const MONSTER_OWN = {
  answer: dodges,
  revealed: flag({
    label: "AH.Transfer.field.revealed",
    sheet: { topic: "stance", gmOnly: true, label: "AH.Sheet.revealed", hint: "AH.Sheet.revealedHint" },
  }),
  /** E10: the attack that every monster has. */
  basicAttack: {
    name: text({
      label: "AH.Action.basic",
      also: "golpe nomedoataque attackname",
      sheet: { topic: "attackName", label: "AH.Sheet.name", placeholder: "AH.Action.basic" },
    }),
    kind: attackKind(ATTACK_KINDS),
    against: AGAINST,
    damage: damage(BASIC_ATTACK_DAMAGE),
    /** A1: blank is 1 m for a melee or unarmed attack, and not checked for any other. */
    range: optionalNumber({
      whole: false,
      label: "AH.Transfer.field.range",
      sheet: { topic: "attack", label: "AH.Sheet.range", needs: "meters" },
    }),
  },
};

export const ACTOR_FIELDS = { character: CHARACTER, monster: { ...CHARACTER, ...MONSTER_OWN } };

/** A line in an actor's list: a named bonus to a test. */
export const SKILL = {
  name: text({ sheet: { label: "AH.Sheet.name", required: true, save: "skillName" } }),
  attribute: choice(ATTRIBUTE_OPTIONS, {
    initial: "dexterity",
    label: "AH.Sheet.attribute",
    sheet: { offers: (profile) => profile.attributes },
  }),
  bonus: number({ min: -LIMITS.attribute, max: LIMITS.attribute, bonus: true, label: "AH.Sheet.bonus" }),
};

/** A line of the player's own, such as an age or a deity. No rule reads it. */
export const TRAIT = {
  name: text({ sheet: { label: "AH.Character.traitName", required: true } }),
  text: text({ label: "AH.Transfer.field.traitText" }),
};
