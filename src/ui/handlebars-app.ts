import { drawing } from "./drawing.ts";
import { shareKeys } from "./key-focus.ts";
import { withRetries } from "./templates.ts";

type Mixin = typeof foundry.applications.api.HandlebarsApplicationMixin;
export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

/** What core gives `_onFirstRender` and `_onRender`. */
export type Rendered = Parameters<foundry.applications.api.ApplicationV2["_onRender"]>;

/** What we use of the class that Foundry's mixin gives. */
interface Parts {
  PARTS: Record<string, Part>;
}

/** The members of an application that `watched` overrides. */
declare class Drawable {
  readonly element: HTMLElement | null | undefined;
  render(...options: unknown[]): Promise<this>;
  protected _initializeApplicationOptions(options: object): { position: { width?: number | "auto" } };
  protected _preRender(context: object, options: object): Promise<void>;
}

const USUAL_FONT_PX = 16;

/** Core's font size setting enlarges our text, but not the window around it. */
function widthForFont(width: number): number {
  const growth = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_FONT_PX;
  return Math.max(width, Math.min(width * growth, innerWidth));
}

/** For an application with templates: a press waits for its redraws, and a failed download is tried again. */
export function watched<Base>(base: Base): Base {
  // The typings cannot follow a mixin over several kinds of application, so it is written against the members above.
  class WatchedApplication extends (base as typeof Drawable) {
    protected override _initializeApplicationOptions(
      given: object,
    ): ReturnType<Drawable["_initializeApplicationOptions"]> {
      const options = super._initializeApplicationOptions(given);
      const { width } = options.position;
      if (typeof width === "number") options.position = { ...options.position, width: widthForFont(width) };
      return options;
    }

    override async render(...options: unknown[]): Promise<this> {
      await drawing(super.render(...options));
      // On v14 it may now be in a window of its own.
      if (this.element) shareKeys(this.element.ownerDocument);
      return this;
    }

    /** Foundry loads the parts' templates here. */
    protected override async _preRender(context: object, options: object): Promise<void> {
      await withRetries(async () => super._preRender(context, options));
    }
  }
  return WatchedApplication as Base;
}

export function withTemplates<Base extends Parameters<Mixin>[0]>(base: Base): Base & Parts {
  // The typings' own result is too deep for the compiler (TS2321) once a document sheet extends it.
  const mixed = (foundry.applications.api.HandlebarsApplicationMixin as (base: Base) => unknown)(base);
  return watched(mixed as Base & Parts);
}
