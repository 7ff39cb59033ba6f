// A3. An area on the map: where it is aimed, and whom it takes. The dialog shows what the command will find.
import { isItemPile } from "../foundry/item-piles.ts";
import { findToken, isOurActor } from "../foundry/lookup.ts";
import { areaTest, centreAt, nearestPair, pixelsBetween, type Area, type Point, type Square } from "../rules/index.ts";
import { participantOf, type Participant } from "./card/participant.ts";
import { squaresUnder, type Position } from "./positions.ts";
import { isFoeOf } from "./sides.ts";

/** A token's UUID, or a point of the scene in pixels. */
export type Aim = string | Point;

/** Someone on the map. */
export interface Figure extends Participant {
  squares: Square[];
}

export function figuresOn(scene: Scene): Figure[] {
  return scene.tokens.contents.flatMap((token) =>
    isOurActor(token.actor) && !isItemPile(token.actor)
      ? { ...participantOf(token.actor, token), squares: squaresUnder(token, scene) }
      : [],
  );
}

export function isOnMap(scene: Scene, aim: Aim): boolean {
  if (typeof aim === "string") return findToken(aim)?.parent === scene;
  const { width, height } = scene.dimensions;
  return aim.x >= 0 && aim.y >= 0 && aim.x <= width && aim.y <= height;
}

/** A map does not say how high its ground is, so a square is as high as the nearest other token in plain view. */
function squareAt({ token, scene, grid, squares }: Position, point: Point): Square {
  const centre = centreAt(grid, point);
  const others = figuresOn(scene).filter(({ uuid, hidden }) => !hidden && uuid !== token.uuid);
  const near = others.length > 0 ? others.flatMap((each) => each.squares) : squares;
  const away = ({ x, y }: Point): number => Math.hypot(x - centre.x, y - centre.y);
  return { ...centre, z: near.reduce((best, each) => (away(each) < away(best) ? each : best)).z };
}

/** Of a token, its square that is nearest to the user. Null for no aim, which is also what the user's own square is. */
export function aimedSquare(user: Position, aim: Aim | undefined): Square | null {
  const token = typeof aim === "string" ? findToken(aim) : null;
  const squares = token ? squaresUnder(token, user.scene) : typeof aim === "object" ? [squareAt(user, aim)] : null;
  if (!squares) return null;
  const [from, to] = nearestPair(user.squares, squares);
  return pixelsBetween(from, to) < 1 ? null : to;
}

/** Hidden ones too. Its user is among them only if it `helps`. */
export function takenBy(area: Area, user: Position, aim: Square | null, helps: boolean): Figure[] {
  const isInside = areaTest(user.grid, area, user.squares, aim);
  const { uuid, actor } = user.token;
  return figuresOn(user.scene).filter(
    (each) =>
      each.squares.some(isInside) &&
      (helps || each.actor !== actor?.uuid) &&
      (!area.foesOnly || isFoeOf(uuid, each.uuid)),
  );
}
