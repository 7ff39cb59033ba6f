import { formGroup, formInput } from "../../applications/handlebars/inputs.ts";
import { FormDataExtended } from "../../applications/ux/form-data.ts";
import { button, type Child, h, icon } from "../dom.ts";
import { host, localize, type Setting } from "../host.ts";
import { describeBinding, keybindings } from "../keybindings.ts";
import { type StringKey, t } from "../strings.ts";
import { tours } from "../tours.ts";
import { uiConfigFields } from "../ui-config.ts";
import { PlainTab } from "./sidebar.ts";

/** A control that saves its setting as soon as it changes. */
export function settingInput(setting: Setting): HTMLElement {
  const { namespace, key, type } = setting;
  const { settings } = host.game;
  const isClass = typeof type === "function";
  const kind = isClass ? type.name : (type?.constructor.name ?? "String");
  const choices = setting.choices ?? (type instanceof Object && !isClass ? Reflect.get(type, "choices") : undefined);
  const name = `${namespace}.${key}`;
  const input = formInput(kind, { name, choices, value: settings.get(namespace, key), localize: true });
  input.dataset.focus = name;
  input.addEventListener("change", async () => {
    if (input.form) await settings.set(namespace, key, new FormDataExtended(input.form).object[name]);
    if (setting.requiresReload) location.reload();
  });
  return input;
}

function section(title: StringKey, children: HTMLElement[]): Child {
  return children.length > 0 && h("section", {}, h("h2", {}, t(title)), ...children);
}

export class Settings extends PlainTab {
  static override tabName = "settings" as const;

  protected draw(): Child[] {
    const { user, settings, release } = host.game;
    const fields = [...settings.settings.values()]
      .filter(({ config, scope }) => config && (user.isGM || scope !== "world"))
      .map((setting) =>
        formGroup(localize(setting.name ?? setting.key), settingInput(setting), setting.hint && localize(setting.hint)),
      );
    const menus = [...settings.menus.values()]
      .filter(({ restricted }) => user.isGM || !restricted)
      .map((menu) =>
        button(
          { click: () => new menu.type().render({ force: true }) },
          menu.icon && icon(menu.icon),
          localize(menu.label),
        ),
      );
    const guides = [...tours.values()]
      .filter(({ config }) => config.display && (user.isGM || !config.restricted))
      .map((tour) => button({ click: () => tour.progress(0) }, icon("fa-solid fa-play"), tour.title));
    const keys = [...keybindings.actions.values()].flatMap(({ name, editable = [] }) =>
      editable.map((binding) => h("p", { class: "binding" }, localize(name), h("kbd", {}, describeBinding(binding)))),
    );
    return [
      h(
        "form",
        { class: "settings-list", submit: (event: Event) => event.preventDefault() },
        section("settings", [...fields, ...menus, ...uiConfigFields()]),
        section("tours", guides),
        section("keys", keys),
        h("p", { class: "hint" }, `${t("table")} (v${release.generation}). ${t("notFoundry")}.`),
      ),
    ];
  }

  override _onActivate(): void {
    void this.render();
  }
}
