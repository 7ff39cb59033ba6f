import { TextEditor } from "../../applications/ux/text-editor.ts";
import { type Child, h, iconButton, parse } from "../dom.ts";
import { type Data, host, type Message } from "../host.ts";
import { t } from "../strings.ts";

async function drawRolls(message: Message, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

/** Content with any element in it is shown instead of the rolls. Those left out of a roll see it masked. */
async function drawContent(message: Message): Promise<string> {
  if (!message.isContentVisible) return drawRolls(message, true);
  if (message.rolls.length && !parse(message.content).childElementCount) return drawRolls(message, false);
  return TextEditor.enrichHTML(message.content, { secrets: host.game.user.isGM });
}

/** Only a message that asks for it. */
export function canPopOut(message: Message | undefined): boolean {
  return !!message?.isContentVisible && host.foundry.utils.getProperty(message, "flags.core.canPopout") === true;
}

function drawHeader(message: Message, canDelete: boolean): HTMLElement {
  const shown = message.isContentVisible;
  const author = message.author?.name ?? "";
  const names = message.whisper.flatMap((id) => host.game.users.get(id)?.name ?? []).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString(host.game.i18n.lang, { timeStyle: "short" });
  const flavor: Child = shown ? message.flavor && parse(message.flavor) : t("rolledPrivately", { name: author });
  return h(
    "header",
    { class: "message-header" },
    h("span", { class: "message-sender" }, shown ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canPopOut(message) && iconButton("up-right-from-square", t("popOutMessage"), { "data-action": "popOutMessage" }),
      canDelete && iconButton("trash", t("deleteMessage"), { "data-action": "deleteMessage" }),
    ),
    shown && names && h("span", { class: "whisper-to" }, t("whisperTo", { names })),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
}

export async function renderMessage(message: Message, options: Data = {}): Promise<HTMLElement> {
  const canDelete = Boolean(options.canDelete ?? host.game.user.isGM);
  const classes = ["chat-message message", message.whisper.length && "whisper", message.blind && "blind"];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    drawHeader(message, canDelete),
    h("div", { class: "message-content" }, parse(await drawContent(message))),
  );
  const context = { message: message.toObject(), user: host.game.user, author: message.author, canDelete };
  host.Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}
