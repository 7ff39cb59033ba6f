// The keyboard on the bar: arrows, Home and End move along it, and Escape gives the keys back to the game.

const READY = 'button:not([aria-disabled="true"])';
/** Where the keyboard starts: at what waits, else at what can be done. */
const STARTS = [
  ".ah-bar-line .ah-primary",
  ".ah-bar-line *",
  ".ah-bar-uses *",
  ".ah-bar-turn .ah-primary",
  ".ah-bar-more *",
  "*",
];

export function focusStart(bar: HTMLElement): void {
  const starts = STARTS.map((place) => bar.querySelector<HTMLElement>(`${READY}:is(${place})`));
  starts.find(Boolean)?.focus();
}

/** Where a key moves the focus to, if it is one that does. */
export function buttonAfter(bar: HTMLElement, { key, target }: KeyboardEvent): HTMLElement | undefined {
  const buttons = [...bar.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === target);
  if (at < 0) return undefined;
  const [before, after] = [at - 1, (at + 1) % buttons.length];
  const to = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after, Home: 0, End: -1 }[key];
  return to === undefined ? undefined : buttons.at(to);
}
