// A tab that froze as it sent a wave sends the rest when it wakes, and Foundry's server cannot tell that it is too late.
// By then the acting tab has made those writes itself, and maybe later ones, so it puts back what they overwrite.
import { isActingTab, runAutomatically, silentTabs } from "./acting-tab.ts";
import { byEngine, tabId } from "./operation.ts";

type Written = Actor | Item | Combat | ChatMessage;

/** By UUID: what this tab has written to since another fell silent, as it last stood. */
const latest = new Map<string, object>();

/** What is put back. */
const GUARDED = ["system", "round", "turn"];

function guardedIn({ _source }: Written): object {
  const { deepClone, getProperty } = foundry.utils;
  return Object.fromEntries(GUARDED.map((key) => [key, deepClone(getProperty(_source, key))]));
}

function putBack(document: Written, changes: object, stored: object): void {
  const { flattenObject, getProperty } = foundry.utils;
  const paths = Object.keys(flattenObject(changes)).filter((path) => GUARDED.includes(path.split(".")[0] ?? ""));
  const values = paths.map((path) => [path, getProperty(stored, path)]).filter(([, value]) => value !== undefined);
  // The typings cannot call one method of several kinds of document.
  const writable = document as { update: (changes: object, options: object) => Promise<unknown> };
  runAutomatically(async () => {
    await writable.update(Object.fromEntries(values), { ...byEngine(), turnEvents: false });
  });
}

function onUpdate(document: Written, changes: object, options: object): void {
  if (silentTabs.size === 0 || !isActingTab()) return latest.clear();
  const stored = latest.get(document.uuid);
  const writer = "byEngine" in options ? String(options.byEngine) : "";
  // Until this tab has written to a document, a late write to it is only what this tab was about to write.
  if (stored && silentTabs.has(writer)) putBack(document, changes, stored);
  else if (stored || writer === tabId) latest.set(document.uuid, guardedIn(document));
}

export function watchForLateWrites(): void {
  for (const hook of ["updateActor", "updateItem", "updateCombat", "updateChatMessage"] as const) {
    Hooks.on(hook, onUpdate);
  }
}
