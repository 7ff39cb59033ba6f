// Core's `uiConfig` setting. The font size reaches all that is sized in rem; the scale reaches no window.
import { formGroup } from "../applications/handlebars/inputs.ts";
import { h } from "./dom.ts";
import { host } from "./host.ts";
import { Hotbar } from "./hotbar.ts";
import { uiApplication } from "./registry.ts";
import { t } from "./strings.ts";

const INITIAL = { uiScale: 1, fontScale: 5, chatNotifications: "cards" };
/** The root's font size for each `fontScale`, from 1 to 10. */
const FONT_PIXELS = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];
const SCALES = [0.5, 0.75, 1, 1.25, 1.5];

export function uiConfig(): typeof INITIAL {
  // The setting is registered below, as an object.
  return { ...INITIAL, ...(host.game.settings.get("core", "uiConfig") as object) };
}

function configureUI(): void {
  const { uiScale, fontScale } = uiConfig();
  document.documentElement.style.fontSize = `${FONT_PIXELS[fontScale - 1]}px`;
  document.body.style.setProperty("--ui-scale", String(uiScale));
}

export function registerUIConfig(): void {
  const onChange = (): void => {
    configureUI();
    uiApplication("hotbar", Hotbar)._onResize();
  };
  host.game.settings.register("core", "uiConfig", { type: Object, default: INITIAL, onChange });
  configureUI();
}

function picker(name: "uiScale" | "fontScale", choices: [number, string][]): HTMLElement {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === uiConfig()[name] }, label));
  const select = h("select", { name, "data-focus": name }, ...options);
  select.addEventListener("change", () => {
    void host.game.settings.set("core", "uiConfig", { ...uiConfig(), [name]: Number(select.value) });
  });
  return formGroup(t(name), select);
}

export function uiConfigFields(): HTMLElement[] {
  const sizes = FONT_PIXELS.map((pixels, index): [number, string] => [index + 1, `${pixels} px`]);
  const scales = SCALES.map((scale): [number, string] => [scale, `${scale * 100}%`]);
  return [picker("fontScale", sizes), picker("uiScale", scales)];
}
