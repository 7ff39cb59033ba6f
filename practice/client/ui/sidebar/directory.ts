import { DialogV2 } from "../../applications/api/dialog.ts";
import { formGroup, formInput } from "../../applications/handlebars/inputs.ts";
import { type MenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { droppedDocument, getDragEventData, setDragData } from "../../applications/ux/drag-drop.ts";
import { openDocument } from "../../applications/ux/text-editor.ts";
import { placeActor } from "../../canvas/board.ts";
import { button, type Child, h, icon, iconButton } from "../dom.ts";
import { type Collection, type Data, type Doc, documentClass, host, importCopy, localize } from "../host.ts";
import { t } from "../strings.ts";
import { PlainTab } from "./sidebar.ts";

type Creatable = "Actor" | "Item";

export function drawEntries(documents: Doc[], control: (entry: Doc) => Child): HTMLElement {
  const sorted = documents.toSorted((a, b) => a.name.localeCompare(b.name, host.game.i18n.lang));
  const rows = sorted.map((entry) => {
    const image = entry._source.img;
    const picture =
      typeof image === "string"
        ? h("img", { src: image, alt: "", draggable: "false", loading: "lazy" })
        : icon("fa-solid fa-file-lines");
    const open = button(
      { class: "entry-name", "data-focus": entry.id, click: () => openDocument(entry) },
      picture,
      entry.name,
    );
    const dragstart = (event: DragEvent): void => setDragData(event, entry);
    return h(
      "li",
      { class: "directory-item entry", "data-entry-id": entry.id, draggable: "true", dragstart },
      open,
      control(entry),
    );
  });
  return rows.length
    ? h("ol", { class: "directory-list" }, ...rows)
    : h("p", { class: "directory-list hint" }, t("empty"));
}

async function create(kind: Creatable): Promise<void> {
  const types = (host.game.documentTypes[kind] ?? []).filter((type) => type !== "base");
  const choices = Object.fromEntries(types.map((type) => [type, localize(`TYPES.${kind}.${type}`)]));
  const name = formGroup(t("name"), h("input", { type: "text", name: "name", autofocus: true }));
  const content = h("div", {}, name, formGroup(t("type"), formInput("String", { name: "type", choices })));
  const title = t(`create${kind}`);
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: title } });
  if (!answer) return;
  const data = { type: answer.type, name: String(answer.name).trim() || choices[String(answer.type)] };
  const created = await documentClass(kind).create(data);
  if (created) openDocument(created);
}

async function confirmDelete(doomed: Doc): Promise<void> {
  const content = h("p", {}, t("deleteQuestion", { name: doomed.name })).outerHTML;
  if (await DialogV2.confirm({ window: { title: t("delete") }, content })) await doomed.delete();
}

const LEVELS = ["levelNone", "levelLimited", "levelObserver", "levelOwner"] as const;

async function configureOwnership(entry: Doc): Promise<void> {
  const choices = Object.fromEntries(LEVELS.map((level, index) => [index, t(level)]));
  const row = (name: string, label: string): HTMLElement => {
    const value = String(entry.ownership[name] ?? "");
    const blank = name === "default" ? undefined : t("levelDefault");
    return formGroup(label, formInput("String", { name, choices, value, blank }));
  };
  const players = host.game.users.contents.filter(({ isGM }) => !isGM);
  const content = h("div", {}, row("default", t("allPlayers")), ...players.map(({ id, name }) => row(id, name)));
  const title = `${t("ownership")}: ${entry.name}`;
  const answer = await DialogV2.input({ window: { title }, content, ok: { label: t("save") } });
  if (!answer) return;
  const chosen = Object.entries(answer).flatMap(([id, level]) => (level === "" ? [] : [[id, Number(level)]]));
  // The whole record is replaced. Whether core skips the hooks is not documented, so the table does.
  await entry.update({ ownership: Object.fromEntries(chosen) }, { diff: false, recursive: false, noHook: true });
}

function duplicate(entry: Doc): unknown {
  return entry.clone({ name: t("copyOf", { name: entry.name }) }, { save: true });
}

abstract class DocumentDirectory extends PlainTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  abstract readonly documentName: Creatable | "JournalEntry";
  abstract get collection(): Collection<Doc>;

  protected draw(): Child[] {
    const kind = this.documentName;
    const { isGM } = host.game.user;
    const creator =
      isGM &&
      kind !== "JournalEntry" &&
      button(
        { class: "create-entry", "data-focus": "create", click: () => create(kind) },
        icon("fa-solid fa-plus"),
        t(`create${kind}`),
      );
    const more = ({ name }: Doc): Child =>
      isGM && iconButton("ellipsis-vertical", t("more", { name }), { "data-menu": true });
    return [
      h("header", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, creator)),
      drawEntries(
        this.collection.contents.filter((entry) => entry.visible),
        more,
      ),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  protected entryAction(label: string, iconName: string, run: (entry: Doc) => unknown): MenuEntry {
    return menuEntry(label, iconName, host.game.user.isGM, (target) => {
      const entry = this.collection.get(target.dataset.entryId ?? "");
      return entry && run(entry);
    });
  }

  _getEntryContextOptions(): MenuEntry[] {
    return [
      this.entryAction(t("ownership"), "lock", configureOwnership),
      this.entryAction(t("duplicate"), "copy", duplicate),
      this.entryAction(t("delete"), "trash", confirmDelete),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, ".directory-item", { hookName });
    this.element.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element) || !target.closest("[data-menu]")) return;
      target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }));
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      event.preventDefault();
      const dropped = await droppedDocument(getDragEventData(event));
      const isNew = dropped?.documentName === this.documentName && (dropped.pack || dropped.parent);
      if (isNew && host.game.user.isGM) await importCopy(dropped);
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors" as const;
  readonly documentName = "Actor";

  get collection(): Collection<Doc> {
    return host.game.actors;
  }

  override _getEntryContextOptions(): MenuEntry[] {
    return [this.entryAction(t("place"), "location-dot", placeActor), ...super._getEntryContextOptions()];
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items" as const;
  readonly documentName = "Item";

  get collection(): Collection<Doc> {
    return host.game.items;
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal" as const;
  readonly documentName = "JournalEntry";

  get collection(): Collection<Doc> {
    return host.game.journal;
  }
}
