import { h, iconButton } from "../../ui/dom.ts";
import { type Data, type Doc, host, localize } from "../../ui/host.ts";
import { notifications } from "../../ui/notifications.ts";
import { t } from "../../ui/strings.ts";
import { formGroup } from "../handlebars/inputs.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { HTMLSecretBlockElement } from "../ux/secret-block.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { HeaderControl, Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage, copyUuid },
    form: { handler: submitDocument },
  };

  declare readonly options: Options & { document: Doc; viewPermission: number; editPermission: number };

  override _initializeApplicationOptions(options: Data & { document: Doc }): Options {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Doc {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, name } = this.document;
    const type = `TYPES.${documentName}.${String(this.document._source.type)}`;
    return host.game.i18n.has(type) ? `${localize(type)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission);
  }

  /** A system's compendia are locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(host.game.user, this.options.editPermission);
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(host.game.user, control.ownership ?? 0)) yield control;
    }
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(t("cannotView"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: host.game.user };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    frame.setAttribute("autocomplete", "off");
    const copy = iconButton("passport", t("copyUuid"), { class: "header-control icon", "data-action": "copyUuid" });
    this.window.close?.before(copy);
    return frame;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  override _onChangeForm(...[config, event]: Parameters<ApplicationV2["_onChangeForm"]>): void {
    if (event.target instanceof HTMLSecretBlockElement) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  _onRevealSecret({ target }: Event): void {
    if (!(target instanceof HTMLSecretBlockElement)) return;
    const path = target.closest("prose-mirror")?.getAttribute("name");
    if (!path) return;
    const stored = String(host.foundry.utils.getProperty(this.document._source, path));
    void this.document.update({ [path]: target.toggleRevealed(stored) });
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options?: Data,
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData), options);
}

/** The table has no file picker, so it asks for an address. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage needs an <img> with data-edit.");
  if (!this.isEditable) return;
  const value = String(host.foundry.utils.getProperty(this.document._source, path));
  const content = h("div", {}, formGroup(t("image"), h("input", { name: "src", value, autofocus: true })));
  const answer = await DialogV2.input({ window: { title: t("image") }, content });
  if (!answer) return;
  target.setAttribute("src", String(answer.src));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function copyUuid(this: DocumentSheetV2): Promise<void> {
  await navigator.clipboard.writeText(this.document.uuid);
  notifications.info(t("copied"));
}
