// An item dropped on an actor's sheet (S10): another actor's is handed over, and any other is copied or bought.
import { give, moveAbility } from "../../../commands/situations/give.ts";
import { confirm } from "../../../foundry/confirm.ts";
import { localize } from "../../../foundry/i18n.ts";
import { takeItem } from "../../rewards/take-item.ts";
import { run } from "../../run.ts";
import { faceOf } from "../limited.ts";

type Dropped = Item.Implementation;
type Droppable = foundry.applications.sheets.ActorSheetV2.DroppableDocument;

/** `give` is for things. Whoever drags an ability may have meant to copy it, so they are asked. */
async function askToMove(item: Dropped, from: Actor, to: Actor): Promise<Dropped | null> {
  const names = { name: item.name, from: faceOf(from).name, to: faceOf(to).name };
  if (!(await confirm("AH.Gift.card", localize("AH.Gift.abilityQuestion", names)))) return null;
  return (await run(moveAbility, { item: item.uuid, to: to.uuid })).ok ? item : null;
}

/** Who would lose the item. Nothing is taken from a compendium, nor handed to an actor in one. */
function giverOf(item: Dropped, receiver: Actor): Actor | null {
  return item.pack || receiver.pack ? null : item.actor;
}

export class ActorSheetWithDrops extends foundry.applications.sheets.ActorSheetV2 {
  /** A player can hand things to a friend whose sheet they may only read. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropDocument<Doc extends Droppable>(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    const isGift = dropped instanceof Item && giverOf(dropped, this.actor) !== null;
    return this.isEditable || isGift ? super._onDropDocument(event, dropped) : null;
  }

  protected override async _onDropItem(event: DragEvent, item: Dropped): Promise<Dropped | null> {
    const { actor } = this;
    // Foundry sorts a sheet's own rows.
    if (item.actor?.uuid === actor.uuid) return this.isEditable ? super._onDropItem(event, item) : null;
    const giver = giverOf(item, actor);
    if (!giver) return (await takeItem(actor, item)) ? item : null;
    if (item.type === "ability" && giver.isOwner && this.isEditable) return askToMove(item, giver, actor);
    return (await run(give, { item: item.uuid, to: actor.uuid })).ok ? item : null;
  }
}
