import { documentTypes } from "../../../system.json";
import { pause, present, same, soon, type Check } from "../check.ts";
import type { Stage } from "../stage.ts";

/** Only the sheet that the system registers: a module's own is not ours to check. */
async function open(stage: Stage, { sheet, type }: Actor | Item | ActiveEffect): Promise<HTMLElement> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) throw new Error(`a ${type} has no sheet of ours`);
  stage.afterwards(async () => sheet.close({ animate: false }));
  await sheet.render({ force: true });
  same(`the ${type} sheet is ours`, sheet.element.matches(".ah-sheet"), true);
  return sheet.element;
}

async function openToEdit(stage: Stage, actor: Actor): Promise<HTMLElement> {
  const sheet = await open(stage, actor);
  const toggle = (): HTMLElement | null => sheet.querySelector("[data-action=toggleEditing]");
  present("the edit switch", toggle()).click();
  await soon("the edit switch is on", () => toggle()?.ariaPressed, "true");
  return sheet;
}

export const INTERFACE_CHECKS: Check[] = [
  {
    id: "sheets",
    assumes: "each sheet opens, and a click turns to each of its pages",
    async run(stage) {
      const items = Object.keys(documentTypes.Item).map((type) => ({ name: type, type }));
      const [hero, monster] = [await stage.actor("character", items), await stage.unlinked(items)];
      const effects = await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Might" }]);
      for (const document of [hero, monster.actor, ...hero.items, ...effects]) {
        const sheet = await open(stage, document);
        present(`the name on the ${document.type} sheet`, sheet.querySelector(".window-content .ah-name"));
        for (const tab of [...sheet.querySelectorAll<HTMLElement>(".ah-tabs button")].map(
          ({ dataset }) => dataset["tab"],
        )) {
          const button = (): HTMLElement | null => sheet.querySelector(`.ah-tabs [data-tab="${tab}"]`);
          button()?.click();
          await soon(`the page ${tab} is on show`, () => button()?.ariaCurrent, "true");
        }
      }
    },
  },
  {
    id: "sheet-saves",
    assumes: "a field's change reaches _onChangeForm, and a write redraws the sheet",
    async run(stage) {
      const { actor } = await stage.unlinked();
      const sheet = await openToEdit(stage, actor);
      const name = (): HTMLInputElement => present("the name", sheet.querySelector<HTMLInputElement>('[name="name"]'));
      Object.assign(name(), { value: "Typed" }).dispatchEvent(new Event("change", { bubbles: true }));
      await soon("the stored name", () => actor.name, "Typed");
      await actor.update({ name: "Written" });
      await soon("the name on show", () => name().value, "Written");
    },
  },
  {
    id: "editor",
    assumes: "the editor opens from its button, and what is typed in it is saved when the sheet closes",
    async run(stage) {
      const { actor } = await stage.unlinked();
      const sheet = await openToEdit(stage, actor);
      present("the editor's button", sheet.querySelector<HTMLElement>("prose-mirror button.toggle")).click();
      const box = (): Element | null => sheet.querySelector("prose-mirror [contenteditable=true]");
      await soon("the editor is open", () => box() !== null, true);
      present("the editor", box()).innerHTML = "<p>Typed</p>";
      // The editor reads its page a moment after a change.
      await pause(100);
      present("the close button", sheet.querySelector<HTMLElement>("[data-action=close]")).click();
      await soon("the stored notes", () => foundry.utils.getProperty(actor, "system.notes"), "<p>Typed</p>");
    },
  },
  {
    id: "links",
    assumes: "core's inline rolls leave our links to our enricher",
    async run() {
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/dano 1d6]] [[/veneno]]");
      const { body } = new DOMParser().parseFromString(html, "text/html");
      same("the links", body.querySelectorAll("enriched-content .ah-link").length, 2);
    },
  },
  {
    id: "gm-tools",
    assumes: "the actor directory has a header for the GM's tools",
    async run() {
      await ui.actors.render({ force: true });
      same("the rows of tools", ui.actors.element.querySelectorAll(".ah-tools").length, 1);
    },
  },
  {
    id: "bar",
    assumes: "the turn bar stands above the hotbar, and finds what it must keep clear of",
    run() {
      present("the hotbar after the bar", document.querySelector("#ui-middle #ui-bottom > #ah-bar ~ #hotbar"));
      for (const part of ["#sidebar", "#chat-notifications .chat-log"]) present(part, document.querySelector(part));
    },
  },
  {
    id: "tracker",
    assumes: "the tracker draws our parts under core's header, and passes our buttons on",
    async run(stage) {
      const { combat, fighters } = await stage.fight();
      await ui.combat.render({ force: true });
      const all = (selector: string): HTMLElement[] => [...ui.combat.element.querySelectorAll<HTMLElement>(selector)];
      const parts = all("[data-application-part]").map(({ dataset }) => dataset["applicationPart"]);
      same("its parts", parts, ["header", "summary", "tracker", "footer"]);
      const ids = fighters.map(({ combatant }) => combatant.id);
      // Checked before the click, which must never end a turn of the table's own combat.
      await soon("its rows", () => all(".ah-row").map(({ dataset }) => dataset["combatantId"]), ids);
      present("End Turn", all(".ah-end-turn")[0]).click();
      await soon("the turn after a click on End Turn", () => combat.turn, 1);
    },
  },
];
