import { readFileSync } from "node:fs";

/** The script that the manual shows, so that the manual cannot go stale. */
export const EXAMPLE_MODULE = /```js\n(.*?)```/s.exec(readFileSync("docs/modules.md", "utf8"))![1]!;
