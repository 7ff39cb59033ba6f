// Code gets its own globals as the parameters of a function. A vm context would do too, but its globals are slow.
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { inject } from "vitest";
import type { BundleName } from "./bundle.ts";
import type { Clock } from "./clock.ts";
import "./newer-builtins.ts";

export type Globals = Record<string, unknown>;

const requireLibrary = createRequire(import.meta.url);
const bundles = inject("bundles");
const compiled = new Map<string, Map<string, Function>>();

/** The globals are read once, as the code starts. */
export function runIn(globals: Globals, code: string, filename = "evaluate") {
  const names = Object.keys(globals);
  const versions = compiled.get(code) ?? new Map<string, Function>();
  const key = names.join();
  const run = versions.get(key) ?? compileFunction(code, names, { filename });
  compiled.set(code, versions.set(key, run));
  return run(...Object.values(globals));
}

/** A fresh copy of a bundle's modules. `imports` stand in for libraries. */
export function loadBundle<Exports>(name: BundleName, globals: Globals, imports: Globals = {}) {
  const exports = {};
  const require = (id: string) => imports[id] ?? requireLibrary(id);
  runIn({ ...globals, exports, require }, bundles[name].code, bundles[name].filename);
  return exports as Exports;
}

const EPOCH = Date.UTC(2030, 0, 1);
const MATH = Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [name, Reflect.get(Math, name)]));

/** The globals that would make two runs differ. */
export function repeatableGlobals(clock: Clock, random: () => number): Globals {
  const opened = clock.now;
  class VirtualDate extends Date {
    static override now = () => EPOCH + Math.floor(clock.now);

    constructor(...args: unknown[]) {
      super(...((args.length ? args : [VirtualDate.now()]) as [number]));
    }
  }
  return { Date: VirtualDate, Math: { ...MATH, random }, performance: { now: () => clock.now - opened } };
}
