// A line across the top of every seat, which screen readers also get.
import { encounterOf } from "../../data/combat.ts";
import { isOut, membersOf } from "../../data/combatant.ts";
import { groupName } from "../../data/groups.ts";
import { groupIds } from "../../rules/encounter/index.ts";
import type { CombatEvent } from "../../data/encounter-events.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { isSeen, seenName } from "../tracker/names.ts";

const SHOWN_MS = 6000;

const region = Object.assign(document.createElement("div"), {
  id: "ah-notice",
  className: "ah ah-notice",
  role: "alert",
});
let hiding: ReturnType<typeof setTimeout> | undefined;

function show(text: string, heading = ""): void {
  const line = document.createElement("p");
  if (heading) line.append(Object.assign(document.createElement("strong"), { textContent: heading }), " ");
  line.append(text);
  region.replaceChildren(line);
  clearTimeout(hiding);
  hiding = setTimeout(() => line.remove(), SHOWN_MS);
}

function onDeclared({ combat, combatant }: CombatEvent): void {
  const { stack, fighters } = encounterOf(combat);
  const paused = stack.at(-2) ?? "";
  const interrupted = membersOf(combat).get(paused);
  if (!isSeen(combatant) && !isSeen(interrupted)) return;
  const text = localize("AH.Heroic.declared", {
    name: seenName(combatant),
    paused: seenName(interrupted),
  });
  show(text, `${localize(fighters[paused]?.turn.heroic ? "AH.Heroic.interrupt" : "AH.Heroic.name")}!`);
}

export function showNotices(): void {
  document.body.append(region);
  Hooks.on("acao-heroica.heroicDeclared", onDeclared);
  Hooks.on("acao-heroica.turnResumed", ({ combat, combatant }) => {
    const resumed = groupIds(encounterOf(combat), combatant?.id ?? "").map((id) => membersOf(combat).get(id));
    const seen = resumed.filter(isSeen).filter((each) => !isOut(each));
    if (seen.length > 0) show(localize("AH.Heroic.resumed", { name: groupName(seen) }));
  });
  Hooks.on("acao-heroica.actionSpent", ({ combatant, action }) => {
    if (isSeen(combatant) && action !== "other")
      show(localize(`AH.Encounter.Spent.${action}`, { name: combatant.name }));
  });
  Hooks.on("acao-heroica.stalled", () => {
    if (game.user.isGM) notify("info", localize("AH.Encounter.Refusal.nobodyCanAct"));
  });
}
