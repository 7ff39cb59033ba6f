import { writeFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Such as "41 (39–65)": the median, the least and the most. */
export const spread = (values: number[]) =>
  `${median(values).toFixed(0)} (${Math.min(...values).toFixed(0)}–${Math.max(...values).toFixed(0)})`;

const ownerOf = (url: string) => (url.includes("/systems/") ? "ours" : url.startsWith("http") ? "table" : null);

/** Each sample goes to the innermost frame that has a script: time in the DOM counts for whoever called it. */
function split(root, childrenOf, weightOf, owner = null, totals = { ours: 0, table: 0 }) {
  const own = ownerOf(root.callFrame.url) ?? owner;
  if (own) totals[own] += weightOf(root);
  for (const child of childrenOf(root)) split(child, childrenOf, weightOf, own, totals);
  return totals;
}

/** The page's own CPU time, which does not grow while other programs hold the cores. */
async function busyMs(session: CDPSession) {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime")!.value;
}

async function cpuOf(session: CDPSession, name: string, work: () => Promise<unknown>) {
  await session.send("Profiler.start");
  const before = await busyMs(session);
  await work();
  const busy = (await busyMs(session)) - before;
  const { profile } = await session.send("Profiler.stop");
  const folder = process.env.PROFILES;
  if (folder) writeFileSync(`${folder}/${name.replaceAll(/\W+/g, "-")}.cpuprofile`, JSON.stringify(profile));
  const { nodes, samples = [], timeDeltas = [] } = profile;
  const spent = new Map<number, number>();
  for (const [at, id] of samples.entries()) spent.set(id, (spent.get(id) ?? 0) + (timeDeltas[at + 1] ?? 0) / 1000);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const working = nodes.filter(({ callFrame }) => callFrame.functionName !== "(idle)");
  const scale = busy / working.reduce((total, { id }) => total + (spent.get(id) ?? 0), 0);
  return split(
    nodes[0],
    ({ children = [] }) => children.map((id) => byId.get(id)),
    ({ id }) => scale * (spent.get(id) ?? 0),
  );
}

async function allocatedBy(session: CDPSession, work: () => Promise<unknown>) {
  const collectedToo = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send("HeapProfiler.startSampling", { samplingInterval: 1024, ...collectedToo });
  await work();
  const { head } = (await session.send("HeapProfiler.stopSampling")).profile;
  return split(
    head,
    ({ children }) => children,
    ({ selfSize }) => selfSize / 1000,
  ).ours;
}

export function heading(title: string) {
  console.log(`\n| ${title} | Ours, ms | Table's, ms | Wall, ms | First, ms | Ours, kB |\n|${" --- |".repeat(6)}`);
}

/** `step` runs in the page, and must be repeatable. It may return the milliseconds of the part that counts. */
export async function measure(
  page: Page,
  name: string,
  step: (data) => Promise<unknown>,
  data: object = {},
  runs = 15,
) {
  const prepared = await page.evaluateHandle(`(${step.toString()})`);
  const repeat = (times: number): Promise<number[]> =>
    prepared.evaluate(
      async (step, { data, times }) => {
        const walls = [];
        for (let run = 0; run < times; run++) {
          const start = performance.now();
          const counted = await step(data);
          walls.push(typeof counted === "number" ? counted : performance.now() - start);
          await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 10)));
        }
        return walls;
      },
      { data, times },
    );
  const [first, ...walls] = await repeat(runs + 1);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
  const { ours, table } = await cpuOf(session, name, () => repeat(runs));
  const kilobytes = (await allocatedBy(session, () => repeat(3))) / 3;
  await session.detach();
  const figures = [ours / runs, table / runs, median(walls), first].map((value) => value.toFixed(1));
  console.log(`| ${name} | ${figures.join(" | ")} | ${Math.round(kilobytes)} |`);
}

/** Gives the steps their helpers, as `bench`. */
export async function equip(page: Page) {
  await page.evaluate(() => {
    const until = (done) =>
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`Never came true: ${String(done)}`)), 10_000);
        const watcher = new MutationObserver(() => done() && (watcher.disconnect(), resolve(null)));
        watcher.observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
      });
    const find = (selector) => [...document.querySelectorAll(selector)].at(-1);
    const click = (selector, shiftKey = false) =>
      find(selector).dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey }));
    globalThis.bench = {
      until,
      find,
      click,
      /** A button ignores clicks until all of its last one has landed. */
      idle: async (selector) => find(selector)?.ariaBusy && until(() => !find(selector)?.ariaBusy),
      async call(name, input) {
        const result = await game.system.api[name](input);
        if (!result.ok) throw new Error(`${name}: ${result.reason}`);
        return result;
      },
      /** From the act to its card's being in the log. */
      async toCard(act) {
        const lastId = () => find("#chat [data-message-id]")?.dataset.messageId;
        const [before, start] = [lastId(), performance.now()];
        await Promise.all([until(() => lastId() !== before), act()]);
        return performance.now() - start;
      },
    };
  });
}
