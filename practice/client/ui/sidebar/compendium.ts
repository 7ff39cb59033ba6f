import { instances } from "../../applications/api/application.ts";
import { PlainApplication } from "../../applications/api/plain-application.ts";
import { button, type Child, h, icon, iconButton } from "../dom.ts";
import { type Data, type Doc, host, importCopy, localize, type Pack } from "../host.ts";
import { t } from "../strings.ts";
import { drawEntries } from "./directory.ts";
import { PlainTab } from "./sidebar.ts";

const ICONS: Record<string, string> = { Actor: "user", Item: "suitcase", JournalEntry: "book-open", Macro: "code" };

function windowId(pack: Pack): string {
  return `compendium-${pack.collection.replace(".", "_")}`;
}

/** Folders start closed. */
function drawFolder(name: string, ...contents: Child[]): HTMLElement {
  return h("details", { class: "folder" }, h("summary", {}, icon("fa-solid fa-folder"), name), ...contents);
}

export class Compendium extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory", "compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, height: 560, top: 64, left: 24 },
  };

  declare readonly options: PlainApplication["options"] & { collection: Pack };

  override get id(): string {
    return windowId(this.options.collection);
  }

  override get title(): string {
    return localize(this.options.collection.title);
  }

  protected async draw(): Promise<Child[]> {
    const importer = (entry: Doc): Child =>
      host.game.user.isGM &&
      iconButton("download", `${t("import")}: ${entry.name}`, { click: () => importCopy(entry) });
    const { collection } = this.options;
    const documents = await collection.getDocuments();
    const inside = (id: string | null): Child[] => {
      const folders = collection.folders.contents
        .filter(({ folder }) => folder === id)
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ _id, name }) => drawFolder(name, ...inside(_id)));
      const entries = documents.filter(({ _source }) => (_source.folder ?? null) === id);
      return [...folders, (entries.length > 0 || folders.length === 0) && drawEntries(entries, importer)];
    };
    return [h("div", { class: "directory-list" }, ...inside(null))];
  }
}

function openPack(pack: Pack): Promise<unknown> {
  return (instances.get(windowId(pack)) ?? new Compendium({ collection: pack })).render({ force: true });
}

function drawPacks(packs: Pack[]): HTMLElement {
  const rows = packs.map((pack) => {
    const picture = icon(`fa-solid fa-${ICONS[pack.documentName] ?? "book-atlas"}`);
    const open = button({ class: "entry-name", click: () => openPack(pack) }, picture, localize(pack.title));
    return h("li", { class: "directory-item compendium", "data-pack": pack.collection }, open);
  });
  return h("ol", { class: "directory-list" }, ...rows);
}

export class CompendiumDirectory extends PlainTab {
  static override tabName = "compendium" as const;
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  protected draw(): Child[] {
    const packs = host.game.packs.contents.filter((pack) => pack.visible);
    const folders = (host.game.system.packFolders ?? []).map(({ name, packs: names }) => ({
      name,
      held: packs.filter(({ metadata }) => metadata.packageType === "system" && names.includes(metadata.name)),
    }));
    const loose = packs.filter((pack) => !folders.some(({ held }) => held.includes(pack)));
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" })),
      h(
        "div",
        { class: "directory-list" },
        ...folders.map(({ name, held }) => held.length > 0 && drawFolder(name, drawPacks(held))),
        packs.length ? drawPacks(loose) : h("p", { class: "hint" }, t("empty")),
      ),
    ];
  }
}
