// Foundry downloads a template when it is first drawn, and a download can fail.
import { SYSTEM_ID, templatePath } from "../foundry/system.ts";

const TEMPLATES = Object.keys(import.meta.glob("/templates/{cards,dialogs,sheets,situations}/**/*.hbs"));

/** Short, since the chat log waits for each card in turn. */
const RETRY_PAUSES_MS = [100, 500, 1500];

export async function withRetries<Value>(download: () => Promise<Value>): Promise<Value> {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await download();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return download();
}

/** The template and its partials are named as under `templates/`. */
export async function markupOf(name: string, context: object, partials: readonly string[] = []): Promise<string> {
  const { handlebars } = foundry.applications;
  await withRetries(async () => handlebars.loadTemplates([name, ...partials].map(templatePath)));
  return handlebars.renderTemplate(templatePath(name), { ...context });
}

type IdleTime = Pick<IdleDeadline, "timeRemaining">;

async function idle(): Promise<IdleTime> {
  return new Promise((resolve) => {
    // Safari has no idle callback.
    if ("requestIdleCallback" in globalThis) requestIdleCallback(resolve);
    else setTimeout(resolve, 0, { timeRemaining: () => 0 });
  });
}

/** Handlebars compiles a template when it is first drawn, which takes far longer than drawing it. */
function compile(template: Handlebars.TemplateDelegate): void {
  try {
    template({}, { helpers: { localize: () => "" } });
  } catch {
    // It may want data, or a partial that failed to load. It is compiled all the same.
  }
}

/** Saves a first click a round trip and the compiling. One that fails here is asked for again when it is needed. */
export async function preloadTemplates(): Promise<void> {
  const { loadTemplates } = foundry.applications.handlebars;
  // A font that comes after its text has the whole sheet laid out twice.
  void Promise.allSettled([document.fonts.load('1rem "Alfa Slab One"')]);
  const loads = await Promise.allSettled(TEMPLATES.map(async (path) => loadTemplates([`systems/${SYSTEM_ID}${path}`])));
  let time = await idle();
  for (const template of loads.flatMap((load) => (load.status === "fulfilled" ? load.value : []))) {
    if (time.timeRemaining() === 0) time = await idle();
    compile(template);
  }
}
