// One fight: the order, the rounds and the turns.
import { COMBATS, combatUses, type CombatKind } from "../combats.ts";
import { statusesEndingAt } from "../conditions.ts";
import { compareRanks } from "../encounter/index.ts";
import type { EffectRecord, Moment } from "../history/index.ts";
import { byName } from "../names.ts";
import type { Pool } from "../pools.ts";
import { act } from "./act.ts";
import { choose, type Choice } from "./choose.ts";
import { firstForm, type Form, type Shared } from "./form.ts";
import { ROUND_LIMIT, type Die, type Profile, type Setup, type Squad } from "./setup.ts";
import { tickEffects, tickPoison } from "./tick.ts";
import { reset, unitOf, wear, type Side, type Unit } from "./unit.ts";

export interface FightResult {
  winner: "party" | "foes" | "nobody";
  rounds: number;
  /** In the setup's order. The next fight reuses them. */
  heroes: readonly { hp: Pool; sp: Pool }[];
}

/** A larger side fights in bands, and help stays within each. */
const BAND = 6;

function unitsOf(squads: readonly Squad[], formOf: (profile: Profile) => Form, side: Side, enemies: Side): Unit[] {
  const units = squads.flatMap(({ profile, count }) => {
    const form = formOf(profile);
    return Array.from({ length: count }, () => unitOf(form, side, enemies));
  });
  // Dealt out like cards, so that each band has some of each squad.
  const bands = Math.ceil(units.length / BAND);
  for (const [at, unit] of units.entries()) {
    unit.friends = [unit, ...units.filter((other, place) => other !== unit && place % bands === at % bands)];
    unit.reactions = unit.friends.flatMap((by) =>
      by.bare.breed.profile.moves
        .filter(({ reaction, reach }) => reaction && (by === unit ? reaction.kind !== "take" : reach.range !== 0))
        .map((move) => ({ by, move })),
    );
  }
  return units;
}

/** Effects are judged against the enemy with the most HP. */
function setRival(units: readonly Unit[], enemies: readonly Unit[]): void {
  const [rival] = enemies.toSorted((a, b) => b.bare.breed.profile.hp - a.bare.breed.profile.hp);
  for (const { bare } of units) bare.breed.rival = rival?.bare ?? null;
}

/** E1, C1. */
function rollOrder(kind: CombatKind, units: Unit[], die: Die): void {
  const addsBonus = combatUses(kind, "initiativeBonus");
  for (const unit of units) {
    unit.initiative = die(COMBATS[kind].initiativeDie) + (addsBonus ? unit.form.totals.stats.initiative.total : 0);
    // Rolling off gives every order of the tied the same chance, as does C1's drawn order; so does one large die.
    unit.ties[0] = die(2 ** 24);
  }
  units.sort(compareRanks);
}

/** Gives whether the turn could have changed anything. */
function playTurn(unit: Unit, times: Record<Moment, EffectRecord>, choice: Choice, die: Die): boolean {
  const { stands, waits } = unit;
  let spent = stands ? unit.booked : 0;
  let stirs = waits || spent > 0;
  if (stands) unit.booked = 0;
  if (waits || unit.form.endsAtTurnStart) wear(unit, stands ? times.start : times.whole);
  if (stands && unit.form.ticking.length > 0 && tickEffects(unit, die)) stirs = true;
  if (unit.form.poisons.length > 0 && tickPoison(unit, die)) stirs = true;
  while (unit.stands && spent < unit.form.actions && unit.enemies.standing.length > 0) {
    choose(choice, unit, unit.form.actions - spent, die);
    if (!choice.option) break;
    spent += choice.option.actions;
    act(unit, choice.option, choice, die);
    stirs = true;
  }
  if (stands && waits) wear(unit, times.end);
  return stirs;
}

/** Gives a function that plays one fight each time that it is called. */
export function prepareFight({ party, foes, ...rules }: Setup): (die: Die) => FightResult {
  const ours: Side = { isParty: true, standing: [] };
  const theirs: Side = { isParty: false, standing: [] };
  const shared: Shared = { forms: 0, odds: new Map() };
  const formOf = (profile: Profile): Form => firstForm(profile, rules, shared);
  const heroes = unitsOf(party, formOf, ours, theirs);
  const monsters = unitsOf(foes, formOf, theirs, ours).toSorted(
    (a, b) => a.bare.breed.profile.hp - b.bare.breed.profile.hp,
  );
  setRival(heroes, monsters);
  setRival(monsters, heroes);
  const units = [...heroes, ...monsters];
  for (const [at, unit] of units.entries()) unit.id = String(at);
  const order = [...units];
  const choice: Choice = { option: null, helps: false, worth: 0, target: null, place: 0 };
  const times = byName(["start", "end", "whole"] as const, (moment): EffectRecord => {
    return { key: "", does: "time", moment, ends: moment === "start" ? statusesEndingAt("turnStart") : [] };
  });
  const bothStand = (): boolean => ours.standing.length > 0 && theirs.standing.length > 0;

  return (die) => {
    ours.standing.length = theirs.standing.length = 0;
    for (const unit of units) reset(unit);
    rollOrder(rules.kind, order, die);
    let rounds = 0;
    // After a whole round in which nothing could change, nothing ever will.
    for (let stirs = true; stirs && rounds < ROUND_LIMIT && bothStand(); rounds++) {
      stirs = false;
      for (const unit of order) if (bothStand() && playTurn(unit, times, choice, die)) stirs = true;
    }
    const winner = bothStand() ? "nobody" : ours.standing.length > 0 ? "party" : "foes";
    return { winner, rounds, heroes };
  };
}
