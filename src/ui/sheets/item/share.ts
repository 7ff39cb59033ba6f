import { share } from "../../../commands/share.ts";
import { run } from "../../run.ts";
import { control, type RowControl } from "../rows.ts";

export function shareControl({ name }: Item.Known): RowControl {
  return { ...control("shareItem", "fa-comment", "AH.Share.send", name), reading: true };
}

export async function clickShare({ uuid }: Item.Known): Promise<unknown> {
  return run(share, { item: uuid });
}
