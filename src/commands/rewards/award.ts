// R2. One card pays the XP, the money and the loot, with a row for each who gets any.
import * as v from "valibot";
import type { Wanted } from "../../data/card/change.ts";
import { NOBODY, participantOf } from "../../data/card/participant.ts";
import type { Note, SituationRow } from "../../data/card/situation.ts";
import { areAllHidden } from "../../data/card/visibility.ts";
import { isPaid } from "../../data/spoils.ts";
import { alikeGroups, forTheBag, type Thing } from "../../data/stacks.ts";
import { defineCommand } from "../../engine/command.ts";
import type { Context } from "../../engine/context.ts";
import { refuse, refuseUnlessForced } from "../../engine/refusal.ts";
import { derivedId } from "../../foundry/ids.ts";
import { LIMITS, split, sum, type Earnings } from "../../rules/index.ts";
import { existingActor, requireGM } from "../guards.ts";
import { postSituation, rowFor } from "../situation-card.ts";
import { ownThing, roomNotes } from "../situations/bag.ts";
import { arrivalOf, centsOf, earningsChange, moneyInput, xpInput } from "./amounts.ts";
import * as input from "../../engine/input.ts";

const isSome = ({ xp, cents }: Earnings): boolean => xp > 0 || cents > 0;

/** Names only the parts that are not 0, and is no note if both are. */
export function earningsNotes(what: "share" | "remainder", earnings: Earnings): Note[] {
  const { xp, cents } = earnings;
  const parts = xp > 0 && cents > 0 ? "both" : xp > 0 ? "xp" : "money";
  return isSome(earnings) ? [{ key: `AH.Reward.${what}.${parts}`, data: { xp, money: { cents } } }] : [];
}

/** The stack stays on its old owner's sheet, empty, for an undo to fill. */
function emptying({ id, uuid, actor, system }: Thing): Wanted {
  const change = { kind: "quantity", item: id ?? "", amount: -system.quantity } as const;
  return { actor: actor?.uuid ?? "", purpose: derivedId(uuid), change };
}

function rowOf(actor: Actor.Known, share: Earnings | null, loot: readonly Thing[], { id }: Context): SituationRow {
  const things = alikeGroups(loot).map((group) => {
    const quantity = sum(group.map(({ system }) => system.quantity));
    const [first] = group;
    if (quantity > LIMITS.amount)
      refuse("AH.Refusal.tooLarge", { field: first.name, limit: LIMITS.amount, value: quantity });
    return { quantity, data: forTheBag(first.toObject(), quantity), newId: derivedId(id, first.uuid) };
  });
  return rowFor(participantOf(actor), {
    notes: [
      ...(share ? earningsNotes("share", share) : []),
      ...things.map(({ data, quantity }) => ({ key: "AH.Gift.receives", data: { name: data.name, quantity } })),
      ...roomNotes(
        actor,
        things.map(({ data }) => data),
      ),
    ],
    changes: {
      ...(share && { share: earningsChange(share) }),
      ...Object.fromEntries(things.map(({ data, newId }) => [newId, arrivalOf(actor, data, newId)])),
    },
    takenFrom: loot.map(emptying),
    undoBy: "gm",
  });
}

const lootInput = v.pipe(v.array(v.object({ item: input.uuid, to: input.uuid })), v.maxLength(LIMITS.combatants));
const fightInput = v.object({ id: input.uuid, foes: v.pipe(v.array(input.uuid), v.maxLength(LIMITS.combatants)) });

/** `xp` and `money` are the totals. `loot` moves whole stacks. A `fight` is paid once, unless that is undone. */
export const award = defineCommand({
  name: "award",
  input: v.object({
    actors: input.uuids,
    xp: v.optional(xpInput, 0),
    money: v.optional(moneyInput(0), 0),
    loot: v.optional(lootInput, []),
    fight: v.optional(fightInput),
  }),
  plan({ actors, xp, money, loot, fight }, context) {
    requireGM(context);
    if (fight && isPaid(fight)) refuseUnlessForced(context, "AH.Reward.Refusal.alreadyPaid");
    const total = { xp, cents: centsOf(money) };
    const sharers = new Set(actors.map(existingActor));
    if (isSome(total) && sharers.size === 0) refuse("AH.Reward.Refusal.nobodyEarns");
    const { share, remainder } = split(total, sharers.size);
    const takers = new Map(loot.map(({ item, to }) => [ownThing(context, item).item, existingActor(to)]));
    const bodies = new Set<unknown>([...takers.keys()].map(({ actor }) => actor));
    const looted = [...takers.values()].find((taker) => bodies.has(taker));
    if (looted) refuse("AH.Reward.Refusal.losesAndTakes", { name: looted.name });
    const rows = [...new Set([...(isSome(share) ? sharers : []), ...takers.values()])].map((actor) => {
      const things = [...takers].flatMap(([item, taker]) => (taker === actor ? item : []));
      return rowOf(actor, sharers.has(actor) && isSome(share) ? share : null, things, context);
    });
    if (rows.length === 0) refuse(`AH.Reward.Refusal.${isSome(total) ? "tooLittleToSplit" : "nothingToAward"}`);
    const card = {
      title: { key: "AH.Reward.title" },
      rows,
      notes: earningsNotes("remainder", remainder),
      undoneAsOne: true,
    };
    return postSituation(
      { ...card, ...(fight && { fight }), source: { ...NOBODY, hidden: areAllHidden(rows) } },
      context,
    );
  },
});
