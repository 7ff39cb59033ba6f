import { localize } from "../../foundry/i18n.ts";
import { accountOf, withParts } from "../../text/account.ts";
import { type Draft, type Problem } from "../../text/draft.ts";
import { isActorType } from "../../text/fields/index.ts";
import { excerpt } from "../../text/values.ts";
import { entryView, type PreviewContext } from "./preview-entry.ts";
import { lineView } from "./preview-lines.ts";

/** How much of the preview is unfolded. */
export interface Extent {
  /** Each list is cut here, so that a large table previews at once. */
  most: number;
  lines: boolean;
}

export function countsOf(drafts: readonly Draft[]): { actors: number; items: number } {
  const actors = drafts.filter(({ type }) => isActorType(type)).length;
  return { actors, items: drafts.length - actors };
}

function problemView({ row, name, key, data, kept }: Problem): object {
  const place = [row === null ? "" : localize("AH.Transfer.import.row", { row }), excerpt(name)];
  return { row, place: place.filter(Boolean).join(", "), cause: localize(key, data ?? {}), kept };
}

function listView<Each>(all: readonly Each[], most: number, view: (each: Each) => object): object {
  const count = all.length - most;
  return { shown: all.slice(0, most).map(view), more: count > 0 && localize("AH.Transfer.import.more", { count }) };
}

function entriesView(context: PreviewContext, most: number): object {
  const { reading, fixes } = context;
  const taken = (collection: Iterable<{ name: string }>): Set<string> =>
    new Set([...collection].map(({ name }) => name));
  const [actors, items] = [taken(game.actors), taken(game.items)];
  return listView(reading.drafts, most, (draft) => {
    const isGuess = draft.guesses.has("start");
    const mayJoin = draft !== reading.drafts[0] && (isGuess || fixes.starts.get(draft.row ?? 0));
    return {
      ...entryView(draft, false, context),
      twin: (isActorType(draft.type) ? actors : items).has(draft.name),
      start: mayJoin && { row: draft.row, guess: isGuess && localize("AH.Transfer.guess.start") },
      parts: listView(withParts(draft.items), most, (part) => entryView(part, true, context)),
    };
  });
}

function linesView({ reading, dialect }: PreviewContext, { most, lines }: Extent): object {
  const account = accountOf(reading);
  const starts = new Set(reading.drafts.map(({ row }) => row));
  const leftOut = account.filter(({ fate }) => fate === "leftOut").length;
  return {
    label: localize(`AH.Transfer.import.${leftOut > 0 ? "linesLeftOut" : "lines"}`, { leftOut }),
    open: lines,
    ...listView(lines ? account : [], most, (line) => ({
      ...lineView(line, dialect),
      mayStart: reading.kind === "sheets" && line.row > (reading.drafts[0]?.row ?? 0) && !starts.has(line.row),
    })),
  };
}

export function previewOf(context: PreviewContext, extent: Extent): object {
  const { kind, drafts, problems, source } = context.reading;
  const guesses = withParts(drafts).reduce((count, draft) => count + draft.guesses.size, 0);
  const sorted = problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return {
    kind,
    counts: localize("AH.Transfer.import.counts", countsOf(drafts)),
    guesses: guesses > 0 && localize("AH.Transfer.import.guesses", { count: guesses }),
    problems: listView(sorted, extent.most, problemView),
    entries: entriesView(context, extent.most),
    lines: source.length > 0 && linesView(context, extent),
  };
}
