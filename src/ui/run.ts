import { postOf } from "../data/posts.ts";
import type { CallOptions, Command } from "../engine/command.ts";
import type { Result } from "../engine/refusal.ts";
import { confirm } from "../foundry/confirm.ts";
import { localize, notify } from "../foundry/i18n.ts";
import { findMessage } from "../foundry/lookup.ts";

/** Calls a command for a click. A refusal is shown, and a GM is offered to go ahead past a rule of the game. */
export async function run<Input>(command: Command<Input>, input: Input & CallOptions): Promise<Result> {
  const result = await command({ ...input, wait: true });
  if (result.ok && result.waiting)
    notify("info", localize(postOf(findMessage(result.message ?? "")) ? "AH.Post.posted" : "AH.Engine.gmLeft"));
  if (result.ok) return result;
  if (!result.forceable) notify("warn", result.reason);
  else if (await confirm("AH.Force.title", `${result.reason} ${localize("AH.Force.question")}`)) {
    return run(command, { ...input, force: true });
  }
  return result;
}
