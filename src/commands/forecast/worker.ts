import { forecast, seededDie, type Forecast, type Setup } from "../../rules/forecast/index.ts";
import { CONDITIONS, PROFILES } from "../../rules/index.ts";

export interface Job {
  setup: Setup;
  fights: number;
  seed: number;
  /** The ruleset's `profile` and the `conditions`, as modules have left them. */
  tables: string;
}

/** A number is the count of fights played so far. */
export type Report = number | Forecast;

const report = (message: Report): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  const { profile, conditions }: Record<string, object> = JSON.parse(data.tables);
  Object.assign(PROFILES[data.setup.ruleset], profile);
  Object.assign(CONDITIONS, conditions);
  report(forecast(data.setup, data.fights, seededDie(data.seed), report));
});
