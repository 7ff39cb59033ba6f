import { iconPath } from "./system.ts";

/** A prototype's wildcard, or a video. */
const NO_PICTURE = /[*{]|\.(webm|mp4|m4v|ogv)($|\?)/i;

/** A token's art, for an `<img>`. A monster's portrait never stands in for it, since the token may be a disguise. */
export function tokenPicture(actor: Actor, token?: TokenDocument | null): string {
  const { src } = (token ?? actor.prototypeToken).texture;
  if (src && !NO_PICTURE.test(src)) return src;
  return actor.type === "monster" ? iconPath("monster") : (actor.img ?? "");
}
