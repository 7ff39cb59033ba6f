import { PlainApplication } from "../applications/api/plain-application.ts";
import { menuEntry } from "../applications/ux/context-menu.ts";
import { droppedDocument, getDragEventData } from "../applications/ux/drag-drop.ts";
import { button, byId, type Child, h } from "./dom.ts";
import { type Data, host, importCopy, type Macro } from "./host.ts";
import { t } from "./strings.ts";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function macroIn(slot: number): Macro | undefined {
  return host.game.macros.get(host.game.user.hotbar[slot] ?? "");
}

export function runSlot(slot: number): boolean {
  const macro = macroIn(slot);
  void macro?.execute();
  return Boolean(macro);
}

export class Hotbar extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "aside", window: { frame: false, positioned: false } };

  protected draw(): Child[] {
    return [h("div", { id: "action-bar" }, ...SLOTS.map((slot) => this.#drawSlot(slot)))];
  }

  #drawSlot(slot: number): HTMLElement {
    const macro = macroIn(slot);
    const attributes = {
      class: macro ? "slot full" : "slot open",
      "data-slot": slot,
      "data-focus": slot,
      "data-tooltip-text": macro?.name,
      "aria-label": macro ? `${slot % 10}: ${macro.name}` : t("emptySlot", { slot: slot % 10 }),
      tabindex: macro ? 0 : -1,
      click: () => runSlot(slot),
      dragover: (event: Event) => event.preventDefault(),
      drop: (event: DragEvent) => this.#drop(event, slot),
    };
    return button(
      attributes,
      macro && h("img", { src: macro.img, alt: "" }),
      h("span", { class: "key" }, String(slot % 10)),
    );
  }

  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!host.Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await droppedDocument(data);
    if (dropped?.documentName !== "Macro") return;
    await host.game.user.assignHotbarMacro((dropped.pack ? await importCopy(dropped) : dropped) ?? null, slot);
  }

  override async _onFirstRender(): Promise<void> {
    const clear = ({ dataset }: HTMLElement): unknown => host.game.user.assignHotbarMacro(null, Number(dataset.slot));
    this._createContextMenu(() => [menuEntry(t("remove"), "xmark", true, clear)], ".slot.full");
    addEventListener("resize", () => this._onResize());
  }

  override async _onRender(): Promise<void> {
    this.element.ariaLabel = t("hotbar");
    this._onResize();
  }

  /** The hotbar alone steps aside for the sidebar: its neighbours in `#ui-bottom` stay where they are. */
  _onResize(): void {
    const { element } = this;
    element.classList.remove("offset");
    const { right, width } = element.getBoundingClientRect();
    const covered = right - byId("ui-right").getBoundingClientRect().left;
    element.style.setProperty("--offset", `${(-Math.max(0, covered) * element.offsetWidth) / width}px`);
    element.classList.toggle("offset", covered > 0);
  }
}
