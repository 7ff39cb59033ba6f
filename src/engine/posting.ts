// P1: a request that no GM takes is stored in a card that its player authors. From then on only the post is played,
// and never the request itself, which a tab that was asleep may still hold.
import { anyCardOf } from "../data/card/model.ts";
import type { PostData } from "../data/card/post.ts";
import { postIdOf } from "../data/posts.ts";
import { counted, postedAmounts } from "../data/tally.ts";
import { isCutOff } from "./awake.ts";
import { audienceOf, keepFromPlayers, type Context } from "./context.ts";
import { deedOf, narrationOf, ownCardStep, sourceOf } from "./narration.ts";
import { newCardStep } from "./new-card.ts";
import { plan, type Plan } from "./operation.ts";
import { refuse, type Reply } from "./refusal.ts";
import type { Request } from "./relay.ts";
import { run } from "./runner.ts";
import { cardUuid, type CardStep } from "./steps/card.ts";
import { isChangeStep } from "./steps/change.ts";

function previewOf(step: CardStep | undefined): PostData["preview"] {
  const type = step?.data.type ?? game.messages.get(step?.id ?? "")?.type;
  if (!step?.data.system.data || !type) return null;
  return { type, revises: step.kind === "revise" ? step.id : "", data: JSON.stringify(step.data.system.data) };
}

function turnOf({ posting }: Context): PostData["turn"] {
  if (!posting?.turn) return null;
  const { combatant, round, ends, spends } = posting.turn;
  return { combatant, round, ends, spends: spends() };
}

function tallyOf({ stages }: Plan, { actors, posting }: Context): PostData["tally"] {
  const steps = stages.flat().filter(isChangeStep);
  return steps.flatMap(({ actor, change, was }) => {
    if (!change || was || !actors.some(({ uuid }) => uuid === actor)) return [];
    if (change.kind === "cost" && !posting?.turn)
      return { actor, of: "actions", amount: -(change.cost.offTurnActions ?? 0) };
    const [of, amount = 0] = counted(change) ?? [];
    return of ? { actor, of, amount } : [];
  });
}

/** It changes what a waiting post does too, and so must not get ahead of that, though it needs no GM. */
export function followsPost(planned: Plan, context: Context): boolean {
  return tallyOf(planned, context).some(({ actor, of }) => postedAmounts(actor, of).length > 0);
}

/** `planned` and `context` are the rehearsal's. */
export async function postRequest(request: Request, planned: Plan, context: Context): Promise<Reply> {
  if (isCutOff()) refuse("AH.Engine.cutOff");
  const step = ownCardStep(planned);
  const revised = anyCardOf(game.messages.get(step?.id ?? ""));
  // An answer to a private card must not give it away.
  if (revised && revised.mode !== "public") keepFromPlayers(context);
  const source = step?.data.system.source?.actor ? step.data.system.source : sourceOf(context);
  const data: PostData = {
    state: "waiting",
    request: { ...request, input: JSON.stringify(request.input) },
    subject: deedOf(request).subject,
    actors: context.actors.map(({ uuid }) => uuid),
    turn: turnOf(context),
    tally: tallyOf(planned, context),
    preview: previewOf(step),
    card: "",
    reason: null,
    serial: 0,
    listed: false,
  };
  const id = postIdOf(request.id);
  const card = { ...audienceOf(context), source, data, narrations: narrationOf(request.narration, context) };
  const operation = { ...plan([newCardStep(id, "post", card)]), id, card: cardUuid(id) };
  const reply =
    (await run({ plan: async () => operation, local: true, mayGoOn: () => true })) ?? refuse("AH.Engine.cutOff");
  return reply.ok ? { ...reply, waiting: true } : reply;
}
