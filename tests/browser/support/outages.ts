import type { Page } from "@playwright/test";
import { load } from "./table.ts";

/**
 * Lets a seat make so many more writes. From its next write, or its next reply to a request, nothing that it sends
 * arrives, as if its connection had died. `Infinity` calls that off. With `documentName`, only such writes count.
 */
export const failAfter = (page: Page, writes: number, documentName = "") =>
  page.evaluate(
    ([writes, documentName]) => {
      const armed = "writesLeft" in globalThis;
      Object.assign(globalThis, { writesLeft: writes, counted: documentName && `"documentName":"${documentName}"` });
      if (armed) return;
      // oxlint-disable-next-line typescript/unbound-method -- called with its own socket below.
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (frame: string) {
        const isWrite = /^\d+\["write"/.test(frame);
        if (globalThis.writesLeft === 0 && (isWrite || frame.includes('"kind":"reply"'))) {
          globalThis.failedAt ??= isWrite ? "write" : "reply";
        }
        if (globalThis.failedAt) return;
        if (isWrite && frame.includes(globalThis.counted)) globalThis.writesLeft -= 1;
        send.call(this, frame);
      };
    },
    [writes, documentName],
  );

export const failedAt = (page: Page): Promise<"write" | "reply" | undefined> =>
  page.evaluate(() => globalThis.failedAt);

/** Leaves the table. The function that it gives comes back. */
export async function leave(page: Page) {
  const url = page.url();
  await page.goto("about:blank");
  return () => load(page, () => page.goto(url, { waitUntil: "commit" }));
}

/** Stops a page's scripts, as a sleeping laptop does. The function that it gives wakes them. */
export async function freeze(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  return async () => {
    await session.send("Debugger.disable");
    await session.detach();
  };
}
