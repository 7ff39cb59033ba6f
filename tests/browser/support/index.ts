import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { readPacks, startTable } from "../../../practice/server/index.ts";
import { Pages } from "./pages.ts";
import { Table } from "./table.ts";

export interface TableOptions {
  generation: 13 | 14;
  /** Choose the sample encounter with `test.use({ world: "sample" })`. */
  world: "empty" | "sample";
  /** Seats take the shortcuts of pages.ts. Without it, each loads as on a first visit. */
  warmPages: boolean;
}

const [systemDir, clientDir] = [resolve("dist/system"), resolve("dist/practice")];
let packs: ReturnType<typeof readPacks> | undefined;
/** The browser keeps compiled code by its address, so a worker stays on its port while that is free. */
let port = 0;

async function serve(options: { worldDir: string; generation: number; empty: boolean }) {
  const all = { ...options, systemDir, clientDir, packs: await (packs ??= readPacks(systemDir)) };
  const server = await startTable({ ...all, port }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return startTable({ ...all, port: 0 });
  });
  port = Number(new URL(server.url).port);
  return server;
}

/** Starts the server on the test's world, plays, and stops it. A test that restarts it takes this in place of `table`. */
type Visit = (play: (table: Table) => Promise<void>) => Promise<void>;

export const test = base.extend<TableOptions & { worldDir: string; visit: Visit; table: Table }, { pages: Pages }>({
  generation: [14, { option: true }],
  world: ["empty", { option: true }],
  warmPages: [false, { option: true }],
  pages: [async ({ browser }, use) => use(new Pages(browser)), { scope: "worker" }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  worldDir: async ({}, use) => {
    const worldDir = await mkdtemp(join(tmpdir(), "acao-heroica-test-"));
    await use(worldDir);
    await rm(worldDir, { recursive: true, force: true });
  },
  visit: async ({ pages, warmPages, generation, world, worldDir }, use, info) =>
    use(async (play) => {
      const server = await serve({ worldDir, generation, empty: world === "empty" });
      const table = new Table(server.url, (options) => (warmPages ? pages.take(options) : pages.open(options)));
      let [errors, ended] = [[] as string[], false];
      try {
        await play(table);
        ended = true;
      } finally {
        errors = table.unexpectedErrors();
        // A test that has failed may have left a page in any state.
        const isSound = ended && info.status === "passed";
        await table.close((page) => (isSound ? pages.giveBack(page, server.url) : page.context().close()));
        await server.close();
      }
      expect(errors, "errors in the pages").toEqual([]);
    }),
  table: async ({ visit }, use) => visit(use),
});

export { expect };
export { api, queueDice, read, writes } from "../../support/macros.ts";
export { catchUp, reload, setScene, type Table } from "./table.ts";
