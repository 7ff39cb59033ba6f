// Foundry's redraws keep the focus only on what has a name or an id, and a card can be on the page more than once.
const ROWS = "[data-combatant-id], [data-target], .ah";
const FOCUSED = `:is(.ah button, ${ROWS}):focus-visible`;

const rowKey = ({ dataset }: HTMLElement): string | undefined =>
  dataset["combatantId"] ?? dataset["attacker"] ?? dataset["target"];

const buttonKey = (button: Element): string =>
  ["data-action", "data-card", "data-value", "data-skill", "value", "type"]
    .map((name) => button.getAttribute(name))
    .join();

function focusedIn(root: Element): Element | null {
  const active = root.ownerDocument.activeElement;
  return active !== root && root.contains(active) && active?.matches(FOCUSED) ? active : null;
}

/** Gives the function that hands the keyboard back to the same button or, if that is gone, to its row. */
export function keepFocus(before: Element): (after: Element) => void {
  const focused = focusedIn(before);
  const oldRow = focused?.closest<HTMLElement>(ROWS);
  return (after) => {
    if (!focused || !oldRow || focused.isConnected) return;
    const rows = [...after.querySelectorAll<HTMLElement>(ROWS)].filter((row) => rowKey(row) === rowKey(oldRow));
    const buttons = rows.flatMap((row) => [...row.querySelectorAll("button")]);
    const heir = buttons.find((button) => buttonKey(button) === buttonKey(focused)) ?? rows.at(-1);
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  };
}

/** A chat log swaps a card for its new drawing some time after asking for it. */
export function keepFocusOnCard(id: string | null): void {
  const selector = `[data-message-id="${id}"]`;
  const before = focusedIn(document.documentElement)?.closest(selector);
  const log = before?.parentElement;
  if (!before || !log) return;
  const restore = keepFocus(before);
  const observer = new MutationObserver(() => {
    if (before.isConnected) return;
    observer.disconnect();
    const after = log.querySelector(selector);
    if (after && document.activeElement === document.body) restore(after);
  });
  observer.observe(log, { childList: true });
}
