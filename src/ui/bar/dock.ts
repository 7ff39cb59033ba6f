// The bar stands in core's own column above the hotbar, which scales it, and keeps it under every window.
// That column is centred on the screen, so the bar keeps clear of what can cover its ends.

const GAP = 8;

const boxOf = (id: string): DOMRect | undefined => document.getElementById(id)?.getBoundingClientRect();

function fit(bar: HTMLElement): void {
  const box = bar.getBoundingClientRect();
  // Boxes are measured on the screen, and lengths are set before the interface's scale.
  const scale = box.width / bar.offsetWidth || 1;
  const length = (pixels: number): string => `${Math.max(0, Math.round(pixels / scale))}px`;
  const [players, sidebar, notices] = [boxOf("players"), boxOf("sidebar"), boxOf("chat-notifications")];
  // A module may have moved either to the other side, or hidden it.
  const left = players && players.right < innerWidth / 2 ? players.right : 0;
  const right = sidebar && sidebar.left > innerWidth / 2 ? sidebar.left : innerWidth;
  bar.style.paddingLeft = length(left + GAP - box.left);
  bar.style.paddingRight = length(box.right + GAP - right);
  bar.style.setProperty("--ah-bar-room", length(box.bottom));
  // New chat cards show beside the sidebar, where they would cover End turn.
  const shown = bar.firstElementChild?.getBoundingClientRect();
  const isUnder = shown && notices && notices.left < shown.right;
  const lift = isUnder ? notices.bottom + GAP - shown.top : 0;
  document.getElementById("chat-notifications")?.style.setProperty("--ah-bar-lift", length(lift));
}

export function dock(bar: HTMLElement): void {
  const column = document.getElementById("ui-bottom");
  column?.prepend(bar);
  // On the next frame, since a change of size from within the observer is an error.
  const refit = (): unknown => requestAnimationFrame(() => fit(bar));
  const sizes = new ResizeObserver(refit);
  for (const element of [bar, document.getElementById("ui-middle"), document.getElementById("sidebar")]) {
    if (element) sizes.observe(element);
  }
  addEventListener("resize", refit);
  fit(bar);
}
