import { documentTypes } from "../../../system.json";
import { api } from "../../commands/api.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { done, present, same, type Check } from "../check.ts";
import { PACK_COUNTS } from "../pack-counts.ts";

const TEMPLATES = Object.keys(import.meta.glob("/templates/**/*.hbs")).map((path) => `systems/${SYSTEM_ID}${path}`);

export const PACKAGE_CHECKS: Check[] = [
  {
    id: "manifest",
    assumes: "the manifest's types, socket, languages and styles are taken up",
    run() {
      const known: readonly string[] = game.documentTypes.ChatMessage;
      const unknown = Object.keys(documentTypes.ChatMessage).filter((type) => !known.includes(type));
      same("the types of card that the server has not read (launch the world again)", unknown, []);
      same("the socket is on", game.system.socket, true);
      same("a type's name is translated", localize("TYPES.Actor.monster").startsWith("TYPES"), false);
      same("our styles are on", getComputedStyle(document.body).getPropertyValue("--ah-paper") !== "", true);
    },
  },
  {
    id: "packs",
    assumes: "each compendium loads whole",
    async run() {
      for (const [kind, count] of Object.entries(PACK_COUNTS)) {
        for (const name of [`${kind}-pt`, `${kind}-en`]) {
          const pack = present(name, game.packs.get(`${SYSTEM_ID}.${name}`));
          // An entry that fails to load is still in the index.
          const expected = Math.max(pack.index.size, count);
          same(`the entries of ${name}`, (await pack.getDocuments()).length, expected);
        }
      }
    },
  },
  {
    id: "worker",
    assumes: "the forecast's worker can be loaded",
    async run(stage) {
      const { uuid } = await stage.actor();
      await done(api.forecast({ party: [uuid], foes: [uuid], fights: 10 }));
    },
  },
  {
    id: "templates",
    assumes: "every helper that our templates call exists, and a loaded template is a partial under its path",
    async run() {
      await foundry.applications.handlebars.loadTemplates(TEMPLATES);
      const knownHelpers = Object.fromEntries(Object.keys(Handlebars.helpers).map((name) => [name, true]));
      for (const path of TEMPLATES) {
        const source = await (await fetch(path)).text();
        Handlebars.precompile(source, { knownHelpers, knownHelpersOnly: true });
        for (const [, partial = ""] of source.matchAll(/\{\{> "(.+?)"/g))
          present(partial, Handlebars.partials[partial]);
      }
    },
  },
];
