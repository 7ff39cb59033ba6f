// What the world should be: a plain replay of the changes that stand, which shares no code with the engine.

export const MAX_HP = 12;
export const MAX_SP = 10;
export const POTIONS = 20;
export const ARROWS = 20;
export const MAX_USES = 2;

/** One thing that a card, or a typed value, does to one actor. */
export type Deed =
  | { hp: number }
  | { sp: number }
  | { potions: number }
  | { arrows: number }
  | { uses: number }
  | { gives: string }
  | { dose: true }
  | { antidote: true }
  | { resisted: boolean }
  | { gasp: true };

export interface State {
  hp: number;
  sp: number;
  potions: number;
  arrows: number;
  uses: number;
  effects: string[];
  /** Successes in a row, or null for no poison. */
  streak: number | null;
  airless: number;
}

interface Line {
  card: string;
  actor: string;
  name: string;
  deed: Deed;
}

const clamp = (value: number, max: number) => Math.min(Math.max(value, 0), max);

function after(state: State, deed: Deed): State {
  if ("hp" in deed) return { ...state, hp: clamp(state.hp + deed.hp, MAX_HP) };
  if ("sp" in deed) return { ...state, sp: clamp(state.sp + deed.sp, MAX_SP) };
  if ("potions" in deed) return { ...state, potions: state.potions + deed.potions };
  if ("arrows" in deed) return { ...state, arrows: state.arrows + deed.arrows };
  if ("uses" in deed) return { ...state, uses: clamp(state.uses + deed.uses, MAX_USES) };
  if ("gives" in deed) return { ...state, effects: [...new Set([...state.effects, deed.gives])].sort() };
  if ("dose" in deed) return { ...state, streak: 0 };
  if ("antidote" in deed) return { ...state, streak: null };
  if ("gasp" in deed) return { ...state, airless: state.airless + 1 };
  if (state.streak === null) return state;
  return { ...state, streak: deed.resisted ? (state.streak === 1 ? null : 1) : 0 };
}

export type Asked = Record<string, Record<string, Deed>>;

export class Model {
  hours = 0;
  #lines: Line[] = [];
  /** By card: what it asks of each actor, by name. */
  #asked = new Map<string, Asked>();
  #blocked = new Set<string>();

  /** `vetoed` is the actor whom a module keeps from being written to. `retried` are those whom the command is about. */
  ask(card: string, asked: Asked, { vetoed = "", retried = [] as string[] } = {}) {
    const before = this.#asked.get(card) ?? {};
    this.#asked.set(card, asked);
    for (const actor of new Set([...Object.keys(before), ...Object.keys(asked), ...retried])) {
      const own = (line: Line) => line.card === card && line.actor === actor;
      const names = [
        ...Object.keys({ ...before[actor], ...asked[actor] }),
        ...this.#lines.filter(own).map(({ name }) => name),
      ];
      for (const name of new Set(names)) {
        const [key, deed] = [`${card} ${actor} ${name}`, asked[actor]?.[name]];
        const isSame = JSON.stringify(deed) === JSON.stringify(before[actor]?.[name]);
        if (isSame && !(this.#blocked.has(key) && retried.includes(actor))) continue;
        // The veto is on the actor's own update, and potions, arrows and uses are on items.
        if (actor === vetoed && !/^(potions|arrows|uses)/.test(name)) this.#blocked.add(key);
        else {
          this.#blocked.delete(key);
          this.#put({ card, actor, name }, deed);
        }
      }
    }
  }

  /** An amount keeps its place when it changes. */
  #put(line: Omit<Line, "deed">, deed: Deed | undefined) {
    const at = this.#lines.findIndex(
      ({ card, actor, name }) => card === line.card && actor === line.actor && name === line.name,
    );
    if (at >= 0 && deed && ("hp" in deed || "sp" in deed)) this.#lines[at] = { ...line, deed };
    else this.#lines = [...this.#lines.filter((_, other) => other !== at), ...(deed ? [{ ...line, deed }] : [])];
  }

  stateOf(actor: string): State {
    const start: State = {
      hp: MAX_HP,
      sp: MAX_SP,
      potions: POTIONS,
      arrows: ARROWS,
      uses: MAX_USES,
      effects: [],
      streak: null,
      airless: 0,
    };
    return this.#lines.filter((line) => line.actor === actor).reduce((state, { deed }) => after(state, deed), start);
  }
}
