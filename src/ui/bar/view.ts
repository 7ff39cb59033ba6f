// All that the bar shows at one moment.
import { Obstacles } from "../../commands/options.ts";
import { localize } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { postsText, statusOf, subjectView } from "./band.ts";
import type { Control } from "./control.ts";
import { menuOf } from "./menu.ts";
import { currentCombat, currentSubject, type Subject } from "./subject.ts";
import { setupControls, turnControls } from "./turn.ts";
import { attributeTests, groupUses, ownUses } from "./uses.ts";
import { waitingOf } from "./waiting.ts";

/** What the user has opened on it. */
export const opened = { menu: false, waiting: false };

export interface View {
  /** For the template. */
  context: object;
  controls: Control[];
  subject: Subject | null;
}

function usesOf(subject: Subject, obstacles: Obstacles): Control[] {
  const { actor, slot, group } = subject;
  if (!slot) return [...attributeTests(actor), ...ownUses(subject, obstacles)];
  return group ? groupUses(subject, slot, group) : ownUses(subject, obstacles);
}

function toggle(part: keyof typeof opened, label: string, icon: string): Control {
  const use = (): unknown => (opened[part] = !opened[part]);
  return { key: `open ${part}`, label, icon, expanded: opened[part], use };
}

function unfoldControl(count: number): Control {
  return opened.waiting
    ? toggle("waiting", localize("AH.Bar.showFewer"), "fa-chevron-down")
    : toggle("waiting", localize("AH.Bar.showAll", { count }), "fa-chevron-up");
}

function foldControl(isFolded: boolean): Control {
  return {
    key: "fold",
    label: localize(isFolded ? "AH.Bar.unfold" : "AH.Bar.fold"),
    icon: isFolded ? "fa-chevron-up" : "fa-chevron-down",
    look: "icon",
    use: async () => game.settings.set(SYSTEM_ID, "turnBar", isFolded ? "open" : "folded"),
  };
}

/** Null where there is nothing to show. */
export function currentView(): View | null {
  const setting = game.settings.get(SYSTEM_ID, "turnBar");
  if (setting === "off") return null;
  const isOpen = setting === "open";
  const subject = currentSubject();
  const combat = subject?.slot?.combat ?? currentCombat();
  const obstacles = subject && new Obstacles(subject.actor);
  const { lines, count, folds, dismiss } = waitingOf(combat, opened.waiting);
  opened.waiting &&= folds;
  opened.menu &&= isOpen;
  const hasPanel = subject !== null || game.user.isGM;
  if (!hasPanel && lines.length === 0) return null;

  const status = statusOf(combat, subject);
  const own = isOpen && subject && obstacles ? usesOf(subject, obstacles) : [];
  const uses = isOpen ? [...own, ...setupControls(combat)] : [];
  const turn = isOpen ? turnControls(combat, subject) : [];
  const sections = opened.menu ? menuOf(subject, obstacles, combat) : [];
  const menu: Control = { ...toggle("menu", localize("AH.Bar.more"), "fa-ellipsis"), look: "icon" };
  const unfold = folds ? unfoldControl(count) : null;
  const fold = foldControl(!isOpen);
  const context = {
    lines,
    unfold,
    dismiss,
    hasPanel,
    isOpen,
    isIdle: subject === null,
    who: subject && subjectView(subject),
    status,
    posts: combat && postsText(combat),
    fold,
    uses,
    menu,
    sections,
    turn,
  };
  const nested = [...lines, ...sections].flatMap(({ controls }) => controls);
  const single = [unfold, dismiss, status?.control, fold, menu].flatMap((control) => control ?? []);
  return { context, controls: [...nested, ...single, ...uses, ...turn], subject };
}
