// The GM's table tools, in the actor directory's header, since a d6 game may have no map to hang them on.
import { localize } from "../foundry/i18n.ts";
import { openDamageDialog } from "./dialogs/gm-dialogs.ts";
import { iconButton } from "./icon-button.ts";
import { openRequestDialog } from "./requests/dialog.ts";
import { openAwardDialog } from "./rewards/award-dialog.ts";
import { openChase } from "./situations/chase-dialog.ts";
import { openJoinDialog } from "./situations/join-dialog.ts";
import { openRestDialog } from "./situations/rest-dialog.ts";
import { clickPassTurn } from "./situations/rolls.ts";

interface Tool {
  /** A language key. */
  label: string;
  icon: string;
  use: () => Promise<unknown>;
}

export const TOOLS: Tool[] = [
  {
    label: "AH.Request.ask",
    icon: "fa-bullhorn",
    use: async () => openRequestDialog(),
  },
  {
    label: "AH.Situation.passTurn",
    icon: "fa-hourglass-half",
    use: async () => clickPassTurn(),
  },
  { label: "AH.Rest.party", icon: "fa-campground", use: async () => openRestDialog() },
  { label: "AH.Reward.title", icon: "fa-coins", use: async () => openAwardDialog() },
  { label: "AH.Situation.join", icon: "fa-hand-fist", use: async () => openJoinDialog() },
  { label: "AH.Chase.title", icon: "fa-person-running", use: async () => openChase() },
  {
    label: "AH.Dialog.damageOrHeal",
    icon: "fa-burst",
    use: async () => openDamageDialog(),
  },
  {
    label: "AH.Forecast.title",
    icon: "fa-chart-simple",
    use: async () => (await import("./forecast/window.ts")).openForecast(),
  },
  {
    label: "AH.Transfer.import.title",
    icon: "fa-file-import",
    use: async () => (await import("./transfer/import-window.ts")).openImport(),
  },
];

export function registerGMTools(): void {
  Hooks.on("renderActorDirectory", (_app, html) => {
    if (!game.user.isGM || html.querySelector(".ah-tools")) return;
    const bar = document.createElement("div");
    Object.assign(bar, { className: "ah ah-tools", role: "group", ariaLabel: localize("AH.Tools.title") });
    for (const { label, icon, use } of TOOLS) {
      const button = iconButton(`tool ${icon}`, icon, use);
      button.append(localize(label));
      bar.append(button);
    }
    html.querySelector(".directory-header")?.append(bar);
  });
}
