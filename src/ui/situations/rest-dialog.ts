import * as v from "valibot";
import { recovery, rest, restHours } from "../../commands/situations/rest.ts";
import { participantOf } from "../../data/card/participant.ts";
import { localize } from "../../foundry/i18n.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { notesSeen } from "../cards/situation.ts";
import { allTyped, openForm, typed } from "../dialogs/form-dialog.ts";
import { run } from "../run.ts";
import { faceName } from "../sheets/limited.ts";

function theParty(): Actor.Known[] {
  const ours = game.actors.contents.flatMap((actor: unknown) => (isOurActor(actor) ? actor : []));
  return ours.filter((actor) => actor.type === "character" || actor.hasPlayerOwner);
}

function preview(actors: readonly Actor.Known[], values: FormData, form: HTMLFormElement): void {
  const hours = v.safeParse(restHours, typed(values, "hours"));
  const resting = allTyped(values, "actors");
  for (const [at, output] of form.querySelectorAll("[data-preview]").entries()) {
    const actor = actors[at];
    const notes = actor && hours.success && resting.includes(actor.uuid) ? recovery(actor, hours.output).notes : [];
    output.replaceChildren(
      ...notesSeen(notes, true).map(({ text, tone = "" }) => {
        const note = Object.assign(document.createElement("span"), { className: "ah-note", textContent: text });
        note.dataset["outcome"] = tone;
        return note;
      }),
    );
  }
}

/** With no actor, for the party: the players' own start out ticked. */
export function openRestDialog(actor?: Actor.Known): void {
  const actors = actor ? [actor] : theParty();
  const anyPlayed = actors.some(({ hasPlayerOwner }) => hasPlayerOwner);
  const rows = actors.map((each) => ({ ...participantOf(each), checked: each.hasPlayerOwner || !anyPlayed }));
  openForm({
    title: actor ? `${faceName(actor)}: ${localize("AH.Rest.title")}` : localize("AH.Rest.party"),
    template: "situations/rest",
    width: 380,
    context: { rows, isGM: game.user.isGM, advances: !actor },
    buttons: [{ action: "rest", label: "AH.Rest.title", icon: "fa-campground" }],
    preview: (values, form) => preview(actors, values, form),
    submit: async (values) =>
      run(rest, {
        actors: allTyped(values, "actors"),
        hours: typed(values, "hours") ?? "",
        advanceTime: values.has("advanceTime"),
      }),
  });
}
