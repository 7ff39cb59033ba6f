// The text of drawn HTML, a line for each block. It knows no card type, so a new one copies as it shows.
import { tidy } from "../../text/literal.ts";
import type { Run } from "../../text/markup.ts";

const BLOCKS = "p, div, li, tr, br, header, footer, section, blockquote, pre, dt, dd, h1, h2, h3, h4, h5, h6";
const NOT_TEXT =
  "script, style, template, button, select, textarea, .ah-x, summary, details.ah-description:not(.ah-card-item > *), [hidden], [aria-hidden=true]";

/** What a card says by its layout alone. */
const PUNCTUATION: [selector: string, before: string, after: string][] = [
  [".ah-sum-label", "", ":"],
  [".ah-die", "(", ")"],
  [".ah-sum-parts:has(*) + .ah-sum-total, :is(.ah-die, .ah-term) + strong:last-child", "= ", ""],
  [".ah-card-tags > *, .ah-badge, .ah-target-state, .ah-target-head > .ah-term", "· ", ""],
];

function styleOf(element: Element): Run["style"] {
  if (element.matches("del, s, [data-state=undone] strong")) return "struck";
  return element.matches("strong, .ah-target-name, .ah-verdict") ? "bold" : undefined;
}

function runsByLine(root: Element): Run[][] {
  const lines: Run[][] = [[]];
  const visit = (node: Node, style: Run["style"]): void => {
    if (node.nodeType === Node.TEXT_NODE) lines.at(-1)?.push({ text: node.textContent ?? "", style });
    if (!(node instanceof Element) || node.matches(NOT_TEXT)) return;
    const isBlock = node.matches(BLOCKS);
    if (isBlock) lines.push([]);
    for (const child of node.childNodes) visit(child, styleOf(node) ?? style);
    if (isBlock) lines.push([]);
    else if (node.matches("td, th")) lines.at(-1)?.push({ text: " " });
  };
  visit(root, undefined);
  return lines;
}

/** Adds punctuation to the element, so give it a drawing of its own. */
export function cardLines(content: Element): Run[][] {
  for (const [selector, before, after] of PUNCTUATION) {
    for (const element of content.querySelectorAll(selector))
      element.textContent = before + element.textContent + after;
  }
  return runsByLine(content)
    .map((runs) => runs.filter(({ text }) => tidy(text)))
    .filter((runs) => runs.length > 0);
}

export function paragraphsOf(html: string, { secrets = true } = {}): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return runsByLine(body)
    .map((runs) => tidy(runs.map(({ text }) => text).join("")))
    .filter(Boolean);
}
