// The cards of play by post: a player's command that waits for a GM, the GM's summary of those, and a narration that
// came with no other card.
import * as v from "valibot";
import type { Participant } from "./participant.ts";

const term = v.union([v.string(), v.number(), v.object({ key: v.string() }), v.object({ cents: v.number() })]);
const reason = v.object({ key: v.string(), data: v.record(v.string(), term) });
const spend = v.object({
  id: v.string(),
  actions: v.number(),
  meters: v.number(),
  moves: v.number(),
  offTurn: v.boolean(),
});

/** Its author can write anything in a post, so its shape is checked wherever it is read. */
export const postSchema = v.object({
  /** `played` lasts until a summary lists it, and the post is then deleted. A lapsed one stays, to say why. */
  state: v.picklist(["waiting", "played", "lapsed"]),
  /** All that the GM's tab reads, and it checks this as it does any request. The rest is for showing. */
  request: v.looseObject({
    id: v.string(),
    name: v.string(),
    /** As JSON text. */
    input: v.string(),
    throws: v.array(v.object({ sides: v.number(), faces: v.array(v.number()) })),
  }),
  /** The name of the item that it is about, or blank. */
  subject: v.string(),
  /** The UUIDs of the actors that it acts for. */
  actors: v.array(v.string()),
  /** The turn that it waits for, and what it takes from that. */
  turn: v.nullable(v.object({ combatant: v.string(), round: v.number(), spends: v.array(spend), ends: v.boolean() })),
  /** What it would add to its own actors: to a pool, `cents`, `actions` out of turn, or an item by its id. */
  tally: v.array(v.object({ actor: v.string(), of: v.string(), amount: v.number() })),
  /** The card as it would be if it were played now, with its data as JSON text. `revises` is blank for a new card. */
  preview: v.nullable(v.object({ type: v.string(), revises: v.string(), data: v.string() })),
  /** The UUID of the card that playing it posted or revised, or blank. */
  card: v.string(),
  /** Why it lapsed. */
  reason: v.nullable(reason),
  /** Orders the posts by when they were played or lapsed. It is 0 until then. */
  serial: v.number(),
  /** A summary lists it. */
  listed: v.boolean(),
});

export type PostData = v.InferOutput<typeof postSchema>;

export type PostedTurn = NonNullable<PostData["turn"]>;

/** Names what was done. */
export interface Deed {
  command: string;
  subject: string;
}

export interface SummaryEntry extends Deed, Pick<PostData, "card" | "reason"> {
  source: Participant;
  narration: string;
}

export interface SummaryData {
  entries: SummaryEntry[];
}

declare module "./model.ts" {
  interface CardTypes {
    post: PostData;
    summary: SummaryData;
    narration: Deed;
  }
}
