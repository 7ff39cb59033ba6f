// The menu entries that copy.
import { menuEntry } from "../../compat.ts";
import { anyCardOf } from "../../data/card/model.ts";
import { byName } from "../../rules/index.ts";
import { MARKUPS, type Markup } from "../../text/markups.ts";
import type * as Copying from "./copy.ts";
import type { CopyChoice } from "./copy.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;
    }
  }
}

/** The writers hold the words of both languages, as the import does, and play needs neither. */
const copying = async (): Promise<typeof Copying> => import("./copy.ts");

const ICONS: Record<Markup, string> = { bbcode: "fa-solid fa-code", markdown: "fa-solid fa-hashtag" };

/** For an actor sheet's `DEFAULT_OPTIONS`. */
export const COPY_MENU = {
  window: {
    controls: MARKUPS.map((markup) => ({
      action: markup,
      icon: ICONS[markup],
      label: `AH.Transfer.copy.${markup}`,
      ownership: "OBSERVER",
    })),
  },
  actions: byName(
    MARKUPS,
    (markup) =>
      async function (this: { document: Actor }): Promise<void> {
        await (await copying()).copySheet(this.document, markup);
      },
  ),
};

const CHOICES: CopyChoice[] = [false, true].flatMap((secrets) => MARKUPS.map((markup) => ({ markup, secrets })));

const isOffered = ({ secrets }: CopyChoice): boolean => !secrets || game.user.isGM;
const iconOf = ({ markup, secrets }: CopyChoice): string => (secrets ? "fa-solid fa-user-secret" : ICONS[markup]);
const labelOf = (prefix: string, { markup, secrets }: CopyChoice): string =>
  `${prefix}.${secrets ? "secrets." : ""}${markup}`;

/** `fightAt` gives a combat's id. */
export function fightLogEntries(
  fightAt: (element: HTMLElement) => string | null | undefined,
): ReturnType<typeof menuEntry>[] {
  return CHOICES.map((choice) =>
    menuEntry({
      label: labelOf("AH.Transfer.copy.log", choice),
      icon: iconOf(choice),
      visible: (element) => isOffered(choice) && Boolean(fightAt(element)),
      use: async (element) => (await copying()).copyFight(fightAt(element) ?? "", choice),
    }),
  );
}

export function registerCopying(): void {
  const messageAt = (element: HTMLElement): ChatMessage | undefined =>
    game.messages.get(element.dataset["messageId"] ?? "");
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    const forCard = CHOICES.map((choice) =>
      menuEntry({
        label: labelOf("AH.Transfer.copy", choice),
        icon: iconOf(choice),
        visible: (element) => isOffered(choice) && anyCardOf(messageAt(element)) !== null,
        use: async (element) => (await copying()).copyCards([messageAt(element)], choice),
      }),
    );
    // Only a GM has the tracker's menu, so the chat's offers the fight too.
    entries.push(...forCard, ...fightLogEntries((element) => anyCardOf(messageAt(element))?.fight || game.combat?.id));
  });
}
