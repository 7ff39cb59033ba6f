// `game.system.api`. Macros and modules depend on these names: see docs/api.md.
import { applyDamage, symbolicDamage } from "./action/apply.ts";
import { rollDeclared } from "./action/declared.ts";
import { damage, heal } from "./action/direct.ts";
import { defend, setCardX } from "./action/exchange.ts";
import { groupAttack } from "./action/group-attack.ts";
import { cancel, retarget } from "./action/interrupt.ts";
import { react, undoReaction } from "./action/react.ts";
import { use } from "./action/use.ts";
import { dispute } from "./dispute.ts";
import { awardX, correctTurn, setSceneModifiers, setX } from "./encounter/corrections.ts";
import { equip } from "./encounter/equip.ts";
import { group, ungroup } from "./encounter/groups.ts";
import { reorder, rollInitiative, startCombat } from "./encounter/initiative.ts";
import { move, refundMove, spendAction } from "./encounter/spending.ts";
import {
  endTurn,
  heroicAction,
  nextRound,
  previousRound,
  previousTurn,
  turnState,
  withdrawHeroic,
} from "./encounter/turns.ts";
import type { forecast as Forecast } from "./forecast/index.ts";
import { narrate, withdrawPost } from "./posts/commands.ts";
import { answerRequest, requestTest } from "./request/commands.ts";
import { escape, hide } from "./situations/attempts.ts";
import { share } from "./share.ts";
import { award } from "./rewards/award.ts";
import { buy, giveMoney } from "./rewards/money.ts";
import { carry, carryTest } from "./situations/bag.ts";
import { endChase, rollChase, ruleChase, runChase, startChase } from "./situations/chase.ts";
import { breathe, endPoison, holdBreath, poison, setDead } from "./situations/conditions.ts";
import { flee } from "./situations/flee.ts";
import { give } from "./situations/give.ts";
import { joinCombat } from "./situations/join.ts";
import { learn, setLearning } from "./situations/learning.ts";
import { rest } from "./situations/rest.ts";
import { compare, test } from "./test.ts";
import { passTurn } from "./time/turns.ts";
import { undo } from "./undo.ts";

const forecast: typeof Forecast = async (...request) => (await import("./forecast/index.ts")).forecast(...request);

export const api = {
  test,
  compare,
  requestTest,
  answerRequest,
  use,
  share,
  rollDeclared,
  groupAttack,
  defend,
  react,
  undoReaction,
  applyDamage,
  undo,
  symbolicDamage,
  setCardX,
  retarget,
  cancel,
  damage,
  heal,
  dispute,
  rollInitiative,
  startCombat,
  endTurn,
  heroicAction,
  spendAction,
  move,
  refundMove,
  equip,
  turnState,
  previousTurn,
  nextRound,
  previousRound,
  withdrawHeroic,
  correctTurn,
  reorder,
  group,
  ungroup,
  setSceneModifiers,
  awardX,
  poison,
  endPoison,
  holdBreath,
  breathe,
  rest,
  passTurn,
  flee,
  hide,
  escape,
  startChase,
  rollChase,
  runChase,
  ruleChase,
  endChase,
  carry,
  carryTest,
  give,
  giveMoney,
  buy,
  award,
  learn,
  setLearning,
  setDead,
  joinCombat,
  setX,
  withdrawPost,
  narrate,
  forecast,
};
