import { isDeclared } from "../commands/action/declared.ts";
import { anyCardOf } from "../data/card/model.ts";
import { mayRead, seesCard } from "../data/card/visibility.ts";
import { mayWithdraw, postOf } from "../data/posts.ts";
import { isByEngine } from "../engine/operation.ts";
import { localize, notify } from "../foundry/i18n.ts";

/** The GM's tab authors a player's card, so the card, and not its author, says who may see it. */
export class HeroicMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Set by the interface, which this layer does not import. */
  static paintCard: (message: ChatMessage, element: HTMLElement) => Promise<void>;

  /** Clear Chat Log keeps what is still to be played: its cost is paid, or its dice are rolled, and it is nowhere else. */
  static override async deleteDocuments(
    ...[ids, operation]: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    const isToBePlayed = (message: ChatMessage): boolean =>
      postOf(message)?.data.state === "waiting" || isDeclared(message);
    const count = operation?.deleteAll ? game.messages.filter(isToBePlayed).length : 0;
    if (count === 0) return super.deleteDocuments(ids, operation);
    notify("info", localize("AH.Chat.keptToPlay", { count }));
    const others = game.messages.filter((message) => !isToBePlayed(message)).map(({ id }) => id);
    return super.deleteDocuments(others, { ...operation, deleteAll: false });
  }

  override get visible(): boolean {
    const card = anyCardOf(this);
    // Its own card has taken its place.
    if (postOf(this)?.data.state === "played") return false;
    return card ? seesCard(game.user, card) : super.visible;
  }

  override get isContentVisible(): boolean {
    const card = anyCardOf(this);
    return card ? mayRead(card, game.user) : super.isContentVisible;
  }

  /** Foundry lets an author edit a message, which would change a post's dice, or withdraw it unseen (P2). */
  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    const [changes, options] = args;
    const isEdit = ["system", "type", "author"].some((key) => key in changes) && !isByEngine(options);
    if (game.user.isGM || !isEdit || !postOf(this)) return super._preUpdate(...args);
    notify("warn", localize("AH.Post.Refusal.noEditing"));
    return false;
  }

  /** Foundry lets an author delete a message, which would withdraw a post whose dice are rolled (P2). */
  protected override async _preDelete(...args: Parameters<ChatMessage["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    const post = postOf(this);
    if (post?.data.state !== "waiting" || mayWithdraw(game.user, post)) return;
    notify("warn", localize("AH.Post.Refusal.diceRolled"));
    return false;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    if (anyCardOf(this)) await HeroicMessage.paintCard(this, element);
    return element;
  }
}
