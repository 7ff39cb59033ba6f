import { closest, h, icon, parse } from "../../ui/dom.ts";
import { type Data, type Doc, type Enricher, host, type Macro } from "../../ui/host.ts";
import { t } from "../../ui/strings.ts";
import { getDragEventData } from "./drag-drop.ts";

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const linked = await host.foundry.utils.fromUuid(uuid, { relative: relativeTo });
    if (!linked)
      return h("span", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? t("unknownLink"));
    const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
    const attributes = { class: "content-link", href: "#", draggable: "true", ...data };
    return h("a", attributes, icon("fa-solid fa-link"), label ?? linked.name);
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function applyEnricher(root: Node, config: Enricher, options: Data): Promise<void> {
  for (const node of textNodes(root)) {
    // From the last match back, so that splitting the node leaves the earlier indices true.
    for (const match of [...node.data.matchAll(config.pattern)].toReversed()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(config.id && config.onRender ? wrap(element, config.id) : element);
    }
  }
}

function wrap(element: HTMLElement, id: string): HTMLElement {
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(element);
  return wrapper;
}

async function enrichHTML(content: string | null, options: Data = {}): Promise<string> {
  const root = h("div", {}, parse(content ?? ""));
  if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const secret of root.querySelectorAll("section.secret[id]")) {
    const block = document.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
  if (options.documents !== false) await applyEnricher(root, contentLinks, options);
  if (options.custom !== false) {
    for (const config of host.CONFIG.TextEditor.enrichers) await applyEnricher(root, config, options);
  }
  return root.innerHTML;
}

export const TextEditor = {
  enrichHTML,
  getDragEventData,
  get implementation(): object {
    return TextEditor;
  },
};

/** The table has no macro editor, so a macro runs. */
export function openDocument(opened: Doc | Macro): void {
  if ("execute" in opened) return void opened.execute();
  const isPage = opened.documentName === "JournalEntryPage";
  void (isPage ? opened.parent : opened)?.sheet?.render({ force: true, ...(isPage && { pageId: opened.id }) });
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    host.CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function activateEnrichedContent(): void {
  customElements.define("enriched-content", EnrichedContent);
  addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (!uuid) return;
    event.preventDefault();
    void host.foundry.utils.fromUuid(uuid).then((linked) => linked && openDocument(linked));
  });
  addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
