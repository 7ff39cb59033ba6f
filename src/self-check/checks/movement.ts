import { api } from "../../commands/api.ts";
import { isTeleport, metersOf } from "../../commands/movement/path.ts";
import { movesOf } from "../../data/moves.ts";
import { gridOf } from "../../data/positions.ts";
import { centreAt } from "../../rules/index.ts";
import { present, same, soon, type Check } from "../check.ts";
import { SQUARE } from "../stage.ts";

const stepTo = async (token: TokenDocument, column: number): Promise<boolean> =>
  token.move({ x: column * SQUARE, y: token._source.y }, { method: "dragging" });

export const MOVEMENT_CHECKS: Check[] = [
  {
    id: "grids",
    assumes: "a scene that is not drawn has its grid, whose squares and hexagons are where we work them out to be",
    async run(stage) {
      const scene = await stage.scene();
      const { SQUARE: square, HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
      for (const type of [square, HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ]) {
        await scene.update({ grid: { type } });
        const misplaced = [1, 2, 7].filter((i) => {
          const core = scene.grid.getCenterPoint({ i, j: i + 3 });
          const ours = centreAt(gridOf(scene), core);
          return !(Math.hypot(ours.x - core.x, ours.y - core.y) < 1);
        });
        same(`the rows that are out of place on a grid of type ${type}`, misplaced, []);
      }
    },
  },
  {
    id: "movement-data",
    assumes: "a move has one id before and after its write, an origin, and a cost on each waypoint",
    async run(stage) {
      const { token } = await stage.unlinked();
      const asked = stage.spy<[TokenDocument.PreMovementOptions]>(token, "_preUpdateMovement");
      const landed = stage.spy<[TokenDocument.MovementOperation]>(token, "_onUpdateMovement");
      await stepTo(token, 3);
      await soon("the calls before and after", () => [asked.length, landed.length], [1, 1]);
      const { id, method, chain, origin, passed } = present("the move", landed[0])[0];
      same("its id", present("its id", id), asked[0]?.[0].id);
      same("its method, chain and origin", [method, chain, origin.x], ["dragging", [], 0]);
      same("its cost, whole and by waypoint", [passed.cost, metersOf(token, passed.waypoints)], [3, 3]);
    },
  },
  {
    id: "movement-charge",
    assumes: "a flag added in _preUpdateOperation is saved with its move, and an undo returns to a move's origin",
    async run(stage) {
      const [{ token, combatant }] = (await stage.fight()).fighters;
      const left = (): unknown => api.turnState({ combatant: combatant.uuid })?.meters;
      await stepTo(token, 2);
      await soon("the metres left of 6", left, 4);
      await token.revertRecordedMovement(present("the recorded move", token.movementHistory.at(-1)).movementId);
      await soon("the metres left after the undo", left, 6);
    },
  },
  {
    id: "movement-veto",
    assumes: "a move that is vetoed after we allowed it has no coordinates left in _preUpdateOperation",
    async run(stage) {
      const [{ token, combatant }] = (await stage.fight()).fighters;
      const judge: (...call: unknown[]) => Promise<boolean> = Reflect.get(token, "_preUpdateMovement");
      stage.replace(token, "_preUpdateMovement", async (...call: unknown[]) => {
        await judge.apply(token, call);
        return false;
      });
      await stepTo(token, 2);
      same("where it stands, and the moves noted on it", [token._source.x, movesOf(combatant)], [0, []]);
    },
  },
  {
    id: "movement-keys",
    assumes: "a keyboard move can be started from _onUpdateMovement, as the one before it lands",
    async run(stage) {
      const [{ token, combatant }] = (await stage.fight()).fighters;
      const press = async (): Promise<boolean> => token.move({ x: SQUARE, y: 0 }, { method: "keyboard" });
      await Promise.all([press(), press()]);
      const standing = (): unknown => [token._source.x / SQUARE, api.turnState({ combatant: combatant.uuid })?.meters];
      await soon("the squares moved by two presses, and the metres left of 6", standing, [2, 4]);
    },
  },
  {
    id: "movement-actions",
    assumes: "displace is a teleport, and core keeps our costs for a jump and a crawl",
    async run(stage) {
      const { token } = await stage.unlinked();
      same("displace is a teleport", isTeleport({ action: "displace" }), true);
      // Only a token that is drawn is charged by these, and the stage's scene is not in view.
      const square = { i: 0, j: 0, k: 0 };
      const costOf = (action: string): unknown => {
        const { getCostFunction } = present(action, CONFIG.Token.movement.actions[action]);
        const price = present("its cost", getCostFunction)(token, {});
        return Reflect.apply(price, undefined, [1, square, { ...square, j: 1 }, 1, { action }]);
      };
      same("the costs of one square", ["jump", "crawl"].map(costOf), [1, 2]);
    },
  },
];
