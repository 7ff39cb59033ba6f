// Hands a forecast's fights to a Worker, so that the page stays free.
import { refuse } from "../../engine/refusal.ts";
import type { Forecast } from "../../rules/forecast/index.ts";
import type { Job, Report } from "./worker.ts";
// Inline, since some hosts serve a system's files from another origin, where no Worker can start.
// oxlint-disable-next-line import/default -- Vite makes the default export.
import ForecastWorker from "./worker.ts?worker&inline";

export interface Watch {
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
}

const KEPT_MS = 60_000;

/** A GM tries one roster after another, and a Worker that has played is quicker, since its code is compiled. */
let spare: { worker: Worker; timer: ReturnType<typeof setTimeout> } | null = null;

function takeSpare(): Worker | undefined {
  const worker = spare?.worker;
  clearTimeout(spare?.timer);
  spare = null;
  return worker;
}

function keepSpare(worker: Worker): void {
  takeSpare()?.terminate();
  spare = { worker, timer: setTimeout(() => takeSpare()?.terminate(), KEPT_MS) };
}

export async function play(job: Job, { onProgress, signal }: Watch): Promise<Forecast> {
  if (signal?.aborted) refuse("AH.Forecast.cancelled");
  const worker = takeSpare() ?? new ForecastWorker();
  const listening = new AbortController();
  let finished: Forecast | null = null;
  try {
    finished = await new Promise<Forecast | null>((resolve, reject) => {
      const onReport = ({ data }: MessageEvent<Report>): void =>
        typeof data === "number" ? onProgress?.(data / job.fights) : resolve(data);
      const untilDone = { signal: listening.signal };
      signal?.addEventListener("abort", () => resolve(null), untilDone);
      worker.addEventListener("error", ({ message }) => reject(new Error(message)), untilDone);
      worker.addEventListener("message", onReport, untilDone);
      worker.postMessage(job);
    });
    return finished ?? refuse("AH.Forecast.cancelled");
  } finally {
    listening.abort();
    // One that is still playing can only be stopped for good.
    if (finished) keepSpare(worker);
    else worker.terminate();
  }
}
