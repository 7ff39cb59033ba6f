// A fighter's numbers under one set of effects. Each form is worked out once, and serves all the fights.
import { sum } from "../arithmetic.ts";
import { isForbidden, statusesEndingAt, ticksAs } from "../conditions.ts";
import { AFFINITIES, type Affinities } from "../elements.ts";
import { actionAllowance } from "../encounter/budget.ts";
import { createEncounter } from "../encounter/state.ts";
import { parseFormula } from "../formula.ts";
import type { EachTurn } from "../lasting.ts";
import { ATTRIBUTES, byName, isOneOf, STATS, type Attribute, type Stat } from "../names.ts";
import { fillTotals, type Totals } from "../totals.ts";
import type { Odds, Option } from "./options.ts";
import { seededDie, type Die, type Effect, type HouseRules, type Move, type Profile } from "./setup.ts";
import type { Prospect } from "./worth.ts";

/** A formula that is ready to roll. Only choices rest on its `shares` and `mean`: the fights roll their own dice. */
export interface Amount {
  /** The same for two amounts only if they roll alike. */
  key: string;
  roll: (die: Die) => number;
  shares: [total: number, share: number][];
  mean: number;
}

/** What all the fighters of one forecast share. */
export interface Shared {
  /** How many have been made. */
  forms: number;
  /** By the numbers that they rest on, which most effects leave as they were. */
  odds: Map<string, Odds>;
}

/** What all the copies of one actor share. */
export interface Breed {
  profile: Profile;
  rules: HouseRules;
  shared: Shared;
  harms: Move[];
  helps: Move[];
  amounts: Map<string, Amount>;
  forms: Map<string, Form>;
  /** The enemy against whom the worth of an effect is judged. */
  rival: Form | null;
}

export interface Ticking {
  each: EachTurn;
  healing: Amount | null;
  damage: Amount | null;
}

export interface Form {
  /** No other form in the forecast has it. */
  number: number;
  breed: Breed;
  effects: readonly Effect[];
  isWounded: boolean;
  /** A5: the same at half HP or less, if that changes anything. */
  wounded: Form | null;
  totals: Totals;
  maxHp: number;
  maxSp: number;
  statuses: string[];
  endedByAttacking: string[];
  endsAtTurnStart: boolean;
  /** The statuses that poison it. */
  poisons: string[];
  affinities: Affinities;
  canAct: boolean;
  canDefend: boolean;
  actions: number;
  ticking: Ticking[];
  reactionAmounts: Map<Move, Amount | null>;
  // These are filled as the fights come to need them.
  withOneMore: Map<string, Form>;
  harms: ByTarget<Option[]> | null;
  harmProspects: ByTarget<Prospect[]> | null;
  helpProspects: ByTarget<Prospect[]> | null;
  edge: number | null;
}

type ByTarget<T> = (target: Form) => T;

/** Works a thing out once for each target. As one function for all, it also keeps V8 from inlining that rare work. */
export function byTarget<T>(user: Form, work: (user: Form, target: Form) => T): ByTarget<T> {
  const known: T[] = [];
  return (target) => (known[target.number] ??= work(user, target));
}

const SAMPLES = 200;

export function totalNamed({ attributes, stats }: Totals, name: Attribute | Stat): { bonus: number; total: number } {
  return isOneOf(ATTRIBUTES, name) ? attributes[name] : stats[name];
}

export function amountOf({ breed, totals }: Pick<Form, "breed" | "totals">, text = "", bonus = 0): Amount | null {
  if (!text) return null;
  const values: Record<string, number> = {};
  for (const [name, value] of Object.entries(breed.profile.names)) {
    if (text.includes(name)) values[name] = typeof value === "number" ? value : totalNamed(totals, value).total;
  }
  const key = [text, bonus, ...Object.entries(values)].join();
  const known = breed.amounts.get(key);
  if (known) return known;
  const formula = parseFormula(text, (name) => values[name]);
  const roll = (die: Die): number => Math.max(0, formula.roll(die) + bonus);
  const sampling = seededDie(1);
  // The highest faces are always among them, so that a rare wound still counts as possible.
  const counts = new Map([[roll((sides) => sides), 1]]);
  for (let at = 1; at < SAMPLES; at++) {
    const total = roll(sampling);
    counts.set(total, (counts.get(total) ?? 0) + 1);
  }
  const shares = [...counts].map(([total, count]): [number, number] => [total, count / SAMPLES]);
  const amount = { key, roll, shares, mean: sum(shares.map(([total, share]) => total * share)) };
  breed.amounts.set(key, amount);
  return amount;
}

function newForm(breed: Breed, effects: readonly Effect[], isWounded: boolean): Form {
  const { profile, rules } = breed;
  const holding = effects.filter(({ atHalf }) => isWounded || !atHalf);
  const totals = {
    attributes: byName(ATTRIBUTES, (name) => ({ ...profile.totals.attributes[name] })),
    stats: byName(STATS, (name) => ({ ...profile.totals.stats[name] })),
  };
  for (const [name, amount] of holding.flatMap(({ bonuses }) => bonuses)) totalNamed(totals, name).bonus += amount;
  fillTotals(totals, rules.ruleset, profile.outfit);
  const statuses = [...new Set(holding.flatMap((effect) => effect.statuses))];
  const affinities = byName(AFFINITIES, (name) => [profile, ...holding].flatMap((each) => each.affinities[name]));
  const turnStats = { extraActions: totals.stats.extraActions.total, movement: 0 };
  const amount = (text?: string): Amount | null => amountOf({ breed, totals }, text);
  return {
    number: breed.shared.forms++,
    breed,
    effects,
    isWounded,
    wounded: holding.length < effects.length ? formOf(breed, effects, true) : null,
    totals,
    maxHp: totals.stats.hp.total,
    maxSp: totals.stats.sp.total,
    statuses,
    endedByAttacking: statusesEndingAt("attack").filter((status) => statuses.includes(status)),
    endsAtTurnStart: statusesEndingAt("turnStart").some((status) => statuses.includes(status)),
    poisons: statuses.filter((status) => ticksAs("poison", status, affinities.immune)),
    affinities,
    canAct: !isForbidden("acting", statuses),
    canDefend: !isForbidden("defending", statuses),
    actions: actionAllowance(createEncounter(rules.kind), turnStats, false),
    ticking: holding.flatMap(({ each }) =>
      each ? { each, healing: amount(each.healing), damage: amount(each.damage) } : [],
    ),
    reactionAmounts: new Map(profile.moves.map((move) => [move, amount(move.reaction?.amount)])),
    withOneMore: new Map(),
    harms: null,
    harmProspects: null,
    helpProspects: null,
    edge: null,
  };
}

/** Effects make the same form in whichever order they came, but for those that roll each turn. */
function formOf(breed: Breed, effects: readonly Effect[], isWounded: boolean): Form {
  const keysOf = (rolls: boolean): string[] =>
    effects.filter(({ each }) => Boolean(each) === rolls).map(({ key }) => key);
  const key = [isWounded, ...keysOf(false).toSorted(), ...keysOf(true)].join("\n");
  let form = breed.forms.get(key);
  if (!form) breed.forms.set(key, (form = newForm(breed, effects, isWounded)));
  return form;
}

/** The form of one who holds no effect of its own. */
export function firstForm(profile: Profile, rules: HouseRules, shared: Shared): Form {
  // What only gives an effect may be a curse or a blessing, so it is weighed for both sides.
  const mayCurse = ({ effects, healing, reaction, reach }: Move): boolean =>
    effects.hit.length > 0 && !healing && !reaction && reach.range !== 0;
  const harms = profile.moves.filter((move) => move.harmful || mayCurse(move));
  const helps = profile.moves.filter((move) => !move.harmful && (!move.reaction || move.healing));
  return formOf(
    { profile, rules, shared, harms, helps, amounts: new Map(), forms: new Map(), rival: null },
    profile.worn,
    false,
  );
}

export function withEffect(form: Form, effect: Effect): Form {
  let next = form.withOneMore.get(effect.key);
  if (!next) form.withOneMore.set(effect.key, (next = formOf(form.breed, [...form.effects, effect], form.isWounded)));
  return next;
}

export function withoutStatuses(form: Form, cured: readonly string[]): Form {
  const left = form.effects.filter(({ statuses }) => !statuses.some((status) => cured.includes(status)));
  return left.length < form.effects.length ? formOf(form.breed, left, form.isWounded) : form;
}
