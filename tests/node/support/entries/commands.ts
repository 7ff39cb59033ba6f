// The system, and the commands and readers that only its interface calls.
import "./system.ts";

export { retryBlocked } from "../../../../src/commands/cards.ts";
export { rejoin } from "../../../../src/commands/situations/flee.ts";
export { editPool } from "../../../../src/commands/pool.ts";
export { addEarnings } from "../../../../src/commands/rewards/money.ts";
export { forecastSetup } from "../../../../src/commands/forecast/setup.ts";
export { spoilsOf } from "../../../../src/data/spoils.ts";
export { targetCandidates } from "../../../../src/ui/targets.ts";
