// The side of a sheet that faces Foundry. It hands the work to `Pages`.
import { isNewer, warnUntouched } from "../../data/format.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { withTemplates, type Part } from "../handlebars-app.ts";
import { press } from "../press.ts";
import { faceName, maskedName } from "./limited.ts";
import type { DrawOptions, Pages, PagesFactory } from "./pages.ts";
import { clearOfHotbar } from "./placing.ts";
import { focusKeeper } from "./redraw.ts";

/** The members of Foundry's document sheets that we use. */
export declare class CoreSheet {
  constructor(options: object);
  static DEFAULT_OPTIONS: object;
  get document(): foundry.abstract.Document.Any;
  get element(): HTMLElement;
  get isEditable(): boolean;
  get rendered(): boolean;
  get title(): string;
  render(...options: unknown[]): Promise<this>;
  protected _configureRenderOptions(options: DrawOptions): void;
  protected _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: DrawOptions): void;
  protected _onRender(context: object, options: DrawOptions): Promise<void>;
  protected _onChangeForm(config: object, event: Event): void;
  protected _onRevealSecret(event: Event): void;
  protected _preClose(options: object): Promise<void>;
}

type SheetClass = Parameters<typeof withTemplates>[0];

export function pagedSheet<Base extends SheetClass>(base: Base, pagesFor: PagesFactory): Base {
  // The typings cannot follow a mixin over three kinds of sheet, so it is written against the members above.
  class PagedSheet extends (withTemplates(base) as unknown as typeof CoreSheet) {
    static override DEFAULT_OPTIONS = {
      classes: [SYSTEM_ID, "ah", "ah-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    readonly #pages: Pages = pagesFor(this);

    override get title(): string {
      const { document } = this;
      return document instanceof Actor && document.isToken ? faceName(document) : (maskedName(document) ?? super.title);
    }

    protected _configureRenderParts(): Record<string, Part> {
      return this.#pages.templates();
    }

    protected override _configureRenderOptions(options: DrawOptions): void {
      super._configureRenderOptions(options);
      options.parts = this.#pages.partsToDraw(options);
      if (options.isFirstRender) options.position = clearOfHotbar(options.position);
    }

    protected async _preparePartContext(id: string, context: object): Promise<object> {
      return { ...context, ...(await this.#pages.context(id)) };
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: DrawOptions,
    ): void {
      const passFocusOn = focusKeeper(content);
      super._replaceHTML(this.#pages.draw(result, content), content, options);
      passFocusOn();
    }

    protected override async _onRender(context: object, options: DrawOptions): Promise<void> {
      await super._onRender(context, options);
      this.#pages.activate();
      if (options.isFirstRender && isNewer(this.document))
        warnUntouched(maskedName(this.document) ?? this.document.name);
    }

    override get isEditable(): boolean {
      return super.isEditable && !isNewer(this.document);
    }

    protected _onClickAction(event: MouseEvent, target: HTMLElement): void {
      if (event.button === 0) void press(target, async () => this.#pages.click(event, target));
    }

    protected override _onChangeForm(_config: object, event: Event): void {
      // A detached window has element classes of its own, so `instanceof` cannot tell.
      if ((event.target as Element).localName !== "secret-block") this.#pages.change(event);
      else if (this.isEditable) this._onRevealSecret(event);
    }

    /** Each field saves itself. Only Foundry's image picker submits the form, and it must save nothing else. */
    protected _processFormData(
      _event: Event,
      _form: HTMLFormElement,
      { object }: { object: { img?: string } },
    ): object {
      return object.img ? { img: object.img } : {};
    }

    protected override async _preClose(options: object): Promise<void> {
      if (this.rendered) this.#pages.saveUnfinished();
      await super._preClose(options);
    }
  }
  return PagedSheet as unknown as Base;
}
