// XP, money and things that change hands, and a plain account of what everyone should then have.
import type { Tab } from "../support/index.ts";
import { type Member, STARTING_CENTS, type Stage, TORCH_CENTS } from "./cast.ts";
import type { Move } from "./moves.ts";

type Purse = Record<"xp" | "cents" | "Torch" | "Pelt", number>;

interface Entry {
  actor: string;
  what: keyof Purse;
  amount: number;
}

/** A module's veto is on the actor's own update, and so does not stop an item. */
const lands = ({ actor, what }: Entry, vetoed: string) => actor !== vetoed || (what !== "xp" && what !== "cents");

export function purseOf(tab: Tab, actor: string): Purse {
  const { system, items } = tab.document(actor);
  const count = (name: string) =>
    items.filter((item) => item.name === name).reduce((total, item) => total + item.system.quantity, 0);
  // Anything finer than a cent stays, to be noticed.
  const cents = Number((system.details.money * 100).toFixed(6));
  return { xp: system.details.xp, cents, Torch: count("Torch"), Pelt: count("Pelt") };
}

export class Purses {
  #entries: Entry[] = [];
  /** The cards that stand, with what of each has landed. */
  #cards = new Map<string, Entry[]>();

  constructor(
    private stage: Stage,
    private pick: <Each>(list: readonly Each[]) => Each,
  ) {}

  of({ actor, isHero }: Member): Purse {
    const purse = { xp: 0, cents: STARTING_CENTS, Torch: 0, Pelt: isHero ? 0 : 1 };
    for (const entry of this.#entries) if (entry.actor === actor) purse[entry.what] += entry.amount;
    return purse;
  }

  /** Nothing lands if the payer's write is vetoed. */
  #move(name: string, input: object, entries: Entry[], payer?: Member): Move {
    const afterwards = (card: string, vetoed: string) => {
      const landed = payer?.actor === vetoed ? [] : entries.filter((entry) => lands(entry, vetoed));
      this.#entries.push(...landed);
      if (card) this.#cards.set(card, landed);
    };
    return { name, input, byPlayer: payer?.isHero ?? false, afterwards };
  }

  #award(): Move {
    const { cast } = this.stage;
    const actors = [...new Set([1, 2, 3].map(() => this.pick(cast).actor))];
    const [xp, cents] = [this.pick([0, 10, 25]), this.pick([10, 100, 701])];
    const entries = actors.flatMap((actor): Entry[] => [
      { actor, what: "xp", amount: Math.floor(xp / actors.length) },
      { actor, what: "cents", amount: Math.floor(cents / actors.length) },
    ]);
    const [body, { actor: to }] = [this.pick(cast), this.pick(cast.filter(({ isHero }) => isHero))];
    const loot = !body.isHero && this.of(body).Pelt > 0 ? [{ item: body.items.Pelt, to }] : [];
    if (loot.length > 0)
      entries.push({ actor: body.actor, what: "Pelt", amount: -1 }, { actor: to, what: "Pelt", amount: 1 });
    return this.#move("award", { actors, xp, money: cents / 100, loot }, entries);
  }

  #undo(): Move {
    const [message, entries] = this.pick([...this.#cards]);
    const afterwards = (_card: string, vetoed: string) => {
      this.#cards.delete(message);
      this.#entries = this.#entries.filter((entry) => !entries.includes(entry) || !lands(entry, vetoed));
    };
    return { name: "undo", input: { message }, afterwards };
  }

  next(): Move {
    const [one, other] = [this.pick(this.stage.cast), this.pick(this.stage.cast)];
    const [{ actor }, quantity, cents] = [one, this.pick([1, 2, 5]), this.pick([10, 20, 150])];
    const pays = (amount: number): Entry => ({ actor, what: "cents", amount: -amount });
    const bought: Entry[] = [pays(quantity * TORCH_CENTS), { actor, what: "Torch", amount: quantity }];
    const given: Entry[] = [pays(cents), { actor: other.actor, what: "cents", amount: cents }];
    const undos = this.#cards.size > 0 ? [() => this.#undo(), () => this.#undo()] : [];
    return this.pick([
      () => this.#award(),
      () => this.#move("buy", { actor, item: this.stage.torch, quantity }, bought, one),
      () => this.#move("giveMoney", { actor, to: other.token, money: cents / 100 }, given, one),
      () => this.#move("addEarnings", { actor, money: cents / 100 }, [pays(-cents)], one),
      ...undos,
    ])();
  }
}
