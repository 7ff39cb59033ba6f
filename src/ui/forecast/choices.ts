// The actors that the window offers to add.
import { localize } from "../../foundry/i18n.ts";
import { systemPack } from "../../foundry/lookup.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { profile } from "../../settings.ts";

interface Listed {
  uuid?: string;
  name?: string | undefined;
}

function group(label: string, actors: readonly Listed[]): object[] {
  const options = actors
    .map(({ uuid, name = "" }) => ({ uuid, name }))
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
  return options.length > 0 ? [{ label, options }] : [];
}

/** Of our compendia, only the user's language and the ruleset's scale. Any other can be dropped on the window. */
export async function actorChoices(): Promise<object[]> {
  const ours = ["monsters", "characters"].flatMap((name) => game.packs.get(systemPack(name)) ?? []);
  const suited = await Promise.all(
    ours.map(async (pack) => {
      const actors: unknown[] = await pack.getDocuments();
      const isSuited = (actor: Actor): boolean =>
        foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.scale`) === profile().scale;
      return group(pack.title, actors.filter((actor) => actor instanceof Actor).filter(isSuited));
    }),
  );
  const others = game.packs.filter(
    ({ documentName, collection }) => documentName === "Actor" && !collection.startsWith(`${SYSTEM_ID}.`),
  );
  return [
    ...group(localize("AH.Forecast.world"), game.actors.contents),
    ...suited.flat(),
    ...others.flatMap(({ title, index }) => group(title, index.contents)),
  ];
}
