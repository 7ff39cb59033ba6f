import { inFocusedWindow } from "../../compat.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { countAfter } from "../../rules/index.ts";
import { withTemplates, type Rendered } from "../handlebars-app.ts";
import { pressSubmit } from "../press.ts";

export interface DialogButton {
  action: string;
  /** A language key. */
  label: string;
  icon: string;
}

export interface FormRequest {
  /** Plain text. */
  title: string;
  /** Under `templates/`. It renders one root element. */
  template: string;
  context: object;
  /** Enter presses the first. */
  buttons: DialogButton[];
  /** The dialog stays open, with all that was typed, unless this gives `ok`. */
  submit: (values: FormData, action: string) => Promise<{ ok: boolean }>;
  /** Runs on opening and after each edit, for a live preview. */
  preview?: (values: FormData, form: HTMLFormElement) => void;
  /** Runs on opening, for listeners of its own. `refresh` runs the preview. It gives what must be done on closing. */
  listen?: (form: HTMLFormElement, refresh: () => void) => () => void;
  /** Runs once it has closed, submitted or not. */
  closed?: () => void;
  width?: number;
}

const PARTIALS = [
  "dialogs/aim",
  "dialogs/target-list",
  "dialogs/modifier",
  "dialogs/narration",
  "dialogs/odds",
  "situations/difficulty",
  "plot",
].map(templatePath);

class FormDialog extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [SYSTEM_ID, "ah", "ah-dialog"] };

  readonly #request: FormRequest;

  constructor(request: FormRequest) {
    const handler = async (event: Event, form: HTMLFormElement): Promise<void> =>
      pressSubmit(form, async () => this.#submit(event, form));
    super({ position: { width: request.width ?? 340 }, form: { handler, closeOnSubmit: false } });
    this.#request = request;
  }

  override get title(): string {
    return this.#request.title;
  }

  protected _configureRenderParts(): object {
    return {
      body: { template: templatePath(this.#request.template), templates: PARTIALS },
      buttons: { template: templatePath("dialogs/buttons") },
    };
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...this.#request.context, buttons: this.#request.buttons };
  }

  protected override async _onFirstRender(...args: Rendered): Promise<void> {
    await super._onFirstRender(...args);
    const { form } = this;
    if (!form) return;
    const preview = (): void => this.#request.preview?.(new FormData(form), form);
    form.addEventListener("input", preview);
    // A part that unfolds must not push the buttons off the screen.
    form.addEventListener("toggle", () => this.rendered && this.setPosition({}), true);
    form.addEventListener("keydown", (event) => this.#onKey(event));
    const stopListening = this.#request.listen?.(form, preview);
    if (stopListening) this.addEventListener("close", stopListening);
    preview();
    (form.querySelector<HTMLElement>("[autofocus]") ?? form.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }

  /** Core's own Escape closes every window, the sheet behind this one too. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    void this.close({ animate: false });
  }

  async #submit(event: Event, form: HTMLFormElement): Promise<void> {
    const { submitter }: Partial<SubmitEvent> = event;
    const action = submitter?.dataset["button"] ?? this.#request.buttons[0]?.action ?? "";
    if ((await this.#request.submit(new FormData(form), action)).ok) await this.close({ animate: false });
  }
}

const open = new Map<string, FormDialog>();

export function closeForm(title: string): void {
  void open.get(title)?.close({ animate: false });
}

/** A second click on the same thing replaces its dialog instead of opening a twin. */
export function openForm(request: FormRequest): void {
  closeForm(request.title);
  const dialog = new FormDialog(request);
  open.set(request.title, dialog);
  dialog.addEventListener("close", () => open.get(request.title) === dialog && open.delete(request.title));
  dialog.addEventListener("close", () => request.closed?.());
  // One who came by keyboard goes on from where they were.
  const opener = document.querySelector<HTMLElement>("#ah-bar :focus-visible");
  dialog.addEventListener("close", () => open.size === 0 && opener?.focus());
  void dialog.render({ force: true, ...inFocusedWindow() });
}

/** A field's text, or undefined if it is blank or not there. */
export function typed(values: FormData, name: string): string | undefined {
  return allTyped(values, name)[0]?.trim() || undefined;
}

/** The count after what a field holds. Text that is no number is given as it is, for the command to refuse. */
export function typedCount(values: FormData, name: string, count: number): number | string | undefined {
  const text = typed(values, name);
  return text === undefined ? undefined : (countAfter(text, count) ?? text);
}

export function allTyped(values: FormData, name: string): string[] {
  return values.getAll(name).filter((value) => typeof value === "string");
}
