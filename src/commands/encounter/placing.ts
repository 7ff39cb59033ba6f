// Gives combatants their place in the order: initiative, ties, and one card for it all (E1, E2, C1).
import { isNewsToPlayers, type InitiativeRow } from "../../data/card/initiative.ts";
import { NOBODY, type Participant } from "../../data/card/participant.ts";
import { initiativeBonus, membersOf, participantOfCombatant, settledTies, type Member } from "../../data/combatant.ts";
import { groupName, inGroups, type Group } from "../../data/groups.ts";
import { initiativeDie, InitiativeRoll } from "../../dice/initiative-roll.ts";
import { DiceTray } from "../../dice/tray.ts";
import { automaticContext, type Context } from "../../engine/context.ts";
import type { Plan } from "../../engine/operation.ts";
import {
  compareRanks,
  isTieRoll,
  recordRollOrder,
  tieRollsAgainst,
  whoRollsOff,
  type Rank,
} from "../../rules/encounter/index.ts";
import { combatUses, LIMITS, type CombatKind } from "../../rules/index.ts";
import { postCard } from "../cards.ts";
import { rankIn, type Draft } from "../draft/draft.ts";

/** Initiative faces by combatant id, in the order of rolling. */
export type Faces = Map<string, number>;

/** One die each, in order. A hidden combatant's is never animated. */
async function throwFor(combatants: readonly Combatant[], sides: number, dice: DiceTray): Promise<number[]> {
  const runs: { hidden: boolean; count: number }[] = [];
  for (const combatant of combatants) {
    const { hidden } = participantOfCombatant(combatant);
    const run = runs.at(-1);
    if (run?.hidden === hidden && run.count < LIMITS.dice) run.count += 1;
    else runs.push({ hidden, count: 1 });
  }
  const faces: number[] = [];
  for (const { hidden, count } of runs) {
    faces.push(...(await dice.unseenIf(hidden, async () => dice.faces({ count, sides }))));
  }
  return faces;
}

/** A group has one place in the order (M1). Its `id` is that of the member who stands for it. */
interface Placing extends Rank {
  /** One that the players can see, if there is any. */
  combatant: Member;
  members: Group;
}

const isInSight = (combatant: Member): boolean => !participantOfCombatant(combatant).hidden;

function placingsOf(draft: Draft): Placing[] {
  const isTyped = (each: Member): boolean => !draft.ranks.has(each.id) && settledTies(each) === null;
  return inGroups(draft.state, membersOf(draft.combat)).map((members) => {
    const combatant = (members.length > 1 && members.find(isInSight)) || members[0];
    // An initiative that is typed for any member is the group's.
    const placed = members.filter((each) => rankIn(draft, each).initiative !== null);
    const { initiative, ties } = rankIn(draft, placed.find(isTyped) ?? placed[0] ?? combatant);
    return { id: combatant.id, initiative, ties, combatant, members };
  });
}

/** Gives all of them this place. */
export function setRank(draft: Draft, members: readonly Member[], { initiative, ties }: Rank): void {
  for (const { id } of members) draft.ranks.set(id, { id, initiative, ties });
}

function isSplit(draft: Draft, { members, initiative, ties }: Placing): boolean {
  const ranks = members.map((each) => rankIn(draft, each));
  return ranks.some((rank) => rank.initiative !== initiative || rank.ties.join() !== ties.join());
}

/** One die for each of them, or for their group. */
export async function rollFaces(draft: Draft, combatants: readonly Member[], dice: DiceTray): Promise<Faces> {
  const listed = new Set(combatants);
  const rolling = placingsOf(draft).filter(({ members }) => members.some((each) => listed.has(each)));
  const throwers = rolling.map(({ combatant }) => combatant);
  const faces = await throwFor(throwers, initiativeDie(draft.state.kind), dice);
  return new Map(rolling.map(({ id }, at) => [id, faces[at] ?? 1]));
}

export function unrolled(draft: Draft): Member[] {
  return placingsOf(draft).flatMap(({ initiative, members }) => (initiative === null ? members : []));
}

/** C1: rolling all at once draws the order of rolling. */
export function inRandomOrder(faces: Faces): Faces {
  const drawn = [...faces].map((entry) => ({ entry, lot: CONFIG.Dice.randomUniform() }));
  return new Map(drawn.sort((a, b) => a.lot - b.lot).map(({ entry }) => entry));
}

const lacksRollOrder = ({ initiative, ties }: Rank): boolean => initiative !== null && ties.length === 0;

export function needsPlacing(draft: Draft): boolean {
  const ranks = placingsOf(draft);
  if (ranks.some((each) => each.initiative === null || isSplit(draft, each))) return true;
  return combatUses(draft.state.kind, "tieRolls") ? whoRollsOff(ranks).length > 0 : ranks.some(lacksRollOrder);
}

async function settleTies(kind: CombatKind, all: Placing[], faces: Faces): Promise<void> {
  if (!combatUses(kind, "tieRolls")) {
    const byId = new Map(all.map((each) => [each.id, each]));
    const typed = all.filter((each) => lacksRollOrder(each) && !faces.has(each.id));
    return recordRollOrder(all, [...typed, ...[...faces.keys()].flatMap((id) => byId.get(id) ?? [])]);
  }
  // A tray of their own: a tie may be with a hidden rival, so nobody is asked for these dice or shown them.
  const dice = new DiceTray();
  for (let tied = whoRollsOff(all); tied.length > 0; tied = whoRollsOff(all)) {
    const combatants = tied.map(({ combatant }) => combatant);
    const rolled = await throwFor(combatants, 10, dice);
    for (const [at, each] of tied.entries()) each.ties = [...each.ties, rolled[at] ?? 1];
  }
}

function initiativeCard(kind: CombatKind, entries: InitiativeRow[], context: Context): Plan {
  const pools = [{ count: 1, sides: initiativeDie(kind) }];
  const seen = entries.filter(isNewsToPlayers);
  const rolls = seen.flatMap(({ face, total, secret, tieRolls, openTies }) => {
    const options = { tieRolls: tieRolls.slice(0, openTies) };
    return face === null
      ? []
      : InitiativeRoll.rebuilt({ pools, faces: [[face]], total: secret ? face : total }, options);
  });
  const source = { ...NOBODY, name: context.sender.name, hidden: seen.length === 0 };
  return postCard(context, "initiative", { source, data: { kind, entries }, rolls });
}

/** A group's name counts no hidden member among visible ones. */
function participantOfPlacing({ combatant, members }: Placing): Participant {
  const name = groupName(isInSight(combatant) ? members.filter(isInSight) : members);
  const secret = members.some((each) => participantOfCombatant(each).secret);
  return { ...participantOfCombatant(combatant), name, secret };
}

/** Takes these faces into the draft, and settles every tie. Gives the card's UUID, if any die was rolled. */
export async function place(draft: Draft, faces: Faces, context: Context): Promise<string | undefined> {
  // Tie rolls are the table's own.
  if (context.rehearsal) return undefined;
  const { kind } = draft.state;
  const all = placingsOf(draft).map((placing): Placing => {
    const face = faces.get(placing.id);
    if (face === undefined) return placing;
    const bonus = combatUses(kind, "initiativeBonus") ? Math.max(...placing.members.map(initiativeBonus)) : 0;
    return { ...placing, initiative: face + bonus, ties: [] };
  });
  const tiesBefore = new Map(all.map(({ id, ties }) => [id, ties.length]));
  await settleTies(kind, all, faces);
  const changed = all.filter(({ id, ties }) => faces.has(id) || ties.length !== tiesBefore.get(id));
  for (const each of [...changed, ...all.filter((other) => isSplit(draft, other))]) setRank(draft, each.members, each);
  if (changed.length === 0 || (!combatUses(kind, "tieRolls") && faces.size === 0)) return undefined;
  const inSight = all.filter(({ combatant }) => isInSight(combatant));
  const entries = changed.sort(compareRanks).map((placing) => ({
    ...participantOfPlacing(placing),
    face: faces.get(placing.id) ?? null,
    total: placing.initiative ?? 0,
    tieRolls: placing.ties.filter(isTieRoll),
    openTies: tieRollsAgainst(placing, inSight).length,
  }));
  const { stages, card } = initiativeCard(kind, entries, context);
  draft.steps.push(...stages.flat());
  return card;
}

/** Rolls, as the table, for all who have no initiative. */
export async function placeEveryone(draft: Draft, order: "drawn" | "as listed"): Promise<void> {
  const context = automaticContext();
  const faces = await rollFaces(draft, unrolled(draft), context.dice);
  await place(draft, order === "drawn" ? inRandomOrder(faces) : faces, context);
}
