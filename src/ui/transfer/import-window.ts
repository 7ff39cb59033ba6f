import { formulaValue } from "../../data/actor/roll-data.ts";
import { isNewerWorld, warnUntouched } from "../../data/format.ts";
import { localize, notify } from "../../foundry/i18n.ts";
import { isOurActor } from "../../foundry/lookup.ts";
import { SYSTEM_ID, templatePath } from "../../foundry/system.ts";
import { isOneOf } from "../../rules/index.ts";
import { Unreadable, type Draft, type Problem } from "../../text/draft.ts";
import { plainDocumentOf, type PlainDocument } from "../../text/plain-document.ts";
import { DOCUMENT_TYPES, isActorType, typeName } from "../../text/fields/index.ts";
import { nothingRead, readImport, type Import } from "../../text/import.ts";
import { TEMPLATES, writeTemplate } from "../../text/table/templates.ts";
import { fold } from "../../text/words.ts";
import { typed } from "../dialogs/form-dialog.ts";
import { withTemplates, type Rendered } from "../handlebars-app.ts";
import { pressSubmit } from "../press.ts";
import { redrawInPlace } from "../sheets/redraw.ts";
import { currentDialect } from "./dialect.ts";
import { creationData } from "./documents.ts";
import { ACCEPTED_FILES, textOfFiles } from "./files.ts";
import { Fixes } from "./fixes.ts";
import { paragraphsOf } from "./html-text.ts";
import { showSourceOf } from "./preview-lines.ts";
import { countsOf, previewOf, type Extent } from "./preview.ts";

const TYPING_PAUSE = 150;
const SHOWN_AT_FIRST = 50;
/** A box takes seconds to lay out a text much longer than this. */
const LONG_TEXT = 50_000;

function read(values: FormData, corrections: Fixes): Import {
  // Untrimmed, so that rows keep their numbers.
  const text = values.get("text");
  if (typeof text !== "string" || !text.trim()) return nothingRead();
  const type = typed(values, "type");
  const blank: unknown = new Actor.implementation({ name: SYSTEM_ID, type: "character" });
  return readImport(text, {
    ...currentDialect(),
    type: isOneOf(DOCUMENT_TYPES, type) ? type : undefined,
    corrections,
    paragraphsOf,
    valueOf: (name) => (isOurActor(blank) ? formulaValue(blank.system, name) : undefined),
  });
}

async function create(drafts: readonly Draft[]): Promise<void> {
  const entries = drafts.map(plainDocumentOf);
  const { actors, items }: { actors?: PlainDocument[]; items?: PlainDocument[] } = Object.groupBy(
    entries,
    ({ type }) => (isActorType(type) ? "actors" : "items"),
  );
  // The readers know our models by path, which the compiler cannot follow; a browser test holds the two together.
  if (actors) await Actor.implementation.createDocuments(actors.map(creationData) as Actor.CreateData[]);
  if (items) await Item.implementation.createDocuments(items.map(creationData) as Item.CreateData[]);
  notify("info", localize("AH.Transfer.import.done", countsOf(drafts)));
}

class ImportWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "ah-import",
    tag: "form",
    classes: [SYSTEM_ID, "ah", "ah-import"],
    window: { title: "AH.Transfer.import.title", resizable: true },
    position: { width: 920, height: 640 },
    form: { handler: ImportWindow.#submit, closeOnSubmit: false },
    actions: {
      downloadTemplate: ImportWindow.#download,
      showMore: ImportWindow.#showMore,
      toggleLines: ImportWindow.#toggleLines,
      startSheet: ImportWindow.#setStart,
      joinSheet: ImportWindow.#setStart,
    },
  };

  static override PARTS = {
    source: { template: templatePath("transfer/source") },
    preview: {
      template: templatePath("transfer/preview"),
      templates: ["entry", "value", "more"].map((name) => templatePath(`transfer/${name}`)),
    },
    buttons: { template: templatePath("dialogs/buttons") },
  };

  #shown = nothingRead();
  #fixes = new Fixes();
  /** A long text on its way into the box, which the next preview need not read again. */
  #ahead: { text: string; type: string | undefined; reading: Import } | null = null;
  #extent: Extent = { most: SHOWN_AT_FIRST, lines: false };

  static async #submit(this: ImportWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (isNewerWorld()) return void warnUntouched();
    const { drafts, problems } = read(new FormData(form), this.#fixes);
    const unread = problems.find(({ inCorrection }) => inCorrection);
    if (unread) return notify("warn", localize(unread.key, unread.data ?? {}));
    if (drafts.length === 0) return notify("warn", localize("AH.Transfer.import.empty"));
    await pressSubmit(form, async () => {
      await create(drafts);
      await this.close({ animate: false });
    });
  }

  static #download(_event: Event, button: HTMLElement): void {
    const { template } = button.dataset;
    if (!isOneOf(TEMPLATES, template)) return;
    const name = fold(localize(`AH.Transfer.import.template.${template}`));
    foundry.utils.saveDataToFile(writeTemplate(template, currentDialect()), "text/csv", `${name}.csv`);
  }

  static #showMore(this: ImportWindow): void {
    this.#extent.most *= 4;
    this.#show(this.#shown);
  }

  static #toggleLines(this: ImportWindow): void {
    this.#extent.lines = !this.#extent.lines;
    this.#show(this.#shown);
  }

  static #setStart(this: ImportWindow, _event: Event, { dataset }: HTMLElement): void {
    this.#fixes.starts.set(Number(dataset["row"]), dataset["action"] === "startSheet");
    // The button is about to go.
    this.element.querySelector<HTMLElement>(".ah-import-preview")?.focus({ preventScroll: true });
    this.#preview();
  }

  protected override async _prepareContext(): Promise<object> {
    const dialect = currentDialect();
    return {
      ...previewOf({ reading: this.#shown, dialect, fixes: this.#fixes }, this.#extent),
      types: DOCUMENT_TYPES.map((value) => ({ value, label: typeName(value, dialect) })),
      templates: TEMPLATES,
      buttons: [{ action: "import", label: "AH.Transfer.import.title", icon: "fa-file-import" }],
    };
  }

  protected override async _onFirstRender(...args: Rendered): Promise<void> {
    await super._onFirstRender(...args);
    const { form } = this;
    const [text, picker] = [form?.querySelector("textarea"), form?.querySelector<HTMLInputElement>("[type=file]")];
    if (!form || !text || !picker) return;
    const soon = foundry.utils.debounce(() => this.#preview(), TYPING_PAUSE);
    for (const input of form.querySelectorAll("[name]")) input.addEventListener("input", soon);
    // An edit can move every line.
    text.addEventListener("input", () => this.#fixes.starts.clear());
    text.addEventListener("paste", (event) => this.#checkPaste(event));
    picker.accept = ACCEPTED_FILES;
    picker.addEventListener("change", async () => this.#open(picker, text));
    form.addEventListener("change", (event) => this.#correct(event));
    form.addEventListener("keydown", (event) => event.key === "Enter" && this.#correct(event));
    for (const name of ["pointerover", "focusin"])
      form.addEventListener(name, ({ target }) => showSourceOf(target, this.#shown.source, form));
    text.focus();
  }

  /** Patched, so that a correction keeps the focus, and a click that has begun on the next one lands. */
  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Rendered[1],
  ): void {
    const { preview, ...others } = drawn;
    if (preview) preview.dataset["applicationPart"] = "preview";
    const patched = preview && redrawInPlace(content.querySelector('[data-application-part="preview"]'), preview);
    super._replaceHTML(patched ? others : drawn, content, options);
  }

  async #open(picker: HTMLInputElement, text: HTMLTextAreaElement): Promise<void> {
    const files = [...(picker.files ?? [])];
    // The same file, mended and picked again, must count as a change.
    picker.value = "";
    try {
      const opened = await textOfFiles(files);
      this.#readAhead(opened);
      text.value = opened;
      this.#fixes = new Fixes();
      this.#preview();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      // What was pasted before stays.
      this.#preview(error.problem);
    }
  }

  /** Throws for a long text that cannot be imported, so that the refusal need not wait for the box to fill. */
  #readAhead(incoming: string): void {
    if (incoming.length < LONG_TEXT || !this.form) return;
    // As the box will hold it.
    const [text, values] = [incoming.replaceAll(/\r\n?/g, "\n"), new FormData(this.form)];
    values.set("text", text);
    const reading = read(values, new Fixes());
    const [problem] = reading.problems;
    if (reading.kind === null && problem) throw new Unreadable(problem.key, problem.data, problem.row);
    this.#ahead = { text, type: typed(values, "type"), reading };
  }

  #checkPaste(event: ClipboardEvent): void {
    try {
      this.#readAhead(event.clipboardData?.getData("text") ?? "");
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      event.preventDefault();
      this.#preview(error.problem);
    }
  }

  #correct(event: Event): void {
    const control = event.target;
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    const { draft, path } = control.dataset;
    if (!draft || !path) return;
    // Enter accepts this one value. It must not import them all.
    event.preventDefault();
    this.#fixes.enter(draft, path, control.value);
    this.#preview();
  }

  #preview(...refusals: Problem[]): void {
    if (!this.form) return;
    const [values, ahead, fixes] = [new FormData(this.form), this.#ahead, this.#fixes];
    this.#ahead = null;
    const isRead = ahead?.text === values.get("text") && ahead.type === typed(values, "type");
    const reading = isRead && fixes.values.size + fixes.starts.size === 0 ? ahead.reading : read(values, fixes);
    this.#show({ ...reading, problems: [...refusals, ...reading.problems] });
  }

  #show(reading: Import): void {
    this.#shown = reading;
    void this.render({ parts: ["preview"] });
  }
}

export async function openImport(): Promise<void> {
  const open = foundry.applications.instances.get("ah-import");
  // Drawing it again would wipe what was pasted.
  if (open) await open.maximize().then(() => open.bringToFront());
  else await new ImportWindow().render({ force: true });
}
