// What someone at the table may do next, and what the model should then hold.
import { BLADE_DAMAGE, BLAST_DAMAGE, type Member, POTION_HEALING, SOFTENED, type Stage } from "./cast.ts";
import { type Asked, type Deed, MAX_HP, MAX_USES, type Model } from "./model.ts";

interface Row {
  member: Member;
  applied: boolean;
  scale: "full" | "half" | "double";
  /** On a group's card of ticks, each row has its own. */
  deeds?: Record<string, Deed>;
  /** Apply all passes over a row that has been undone. */
  undone?: boolean;
  /** `was` is the row before it. */
  reaction?: { item: "Brace" | "Shield"; by: Member; was: Row };
}

/** A card as its user understands it. */
export interface PlayedCard {
  uuid: string;
  type: "action" | "situation";
  user?: Member;
  cost?: Record<string, Deed>;
  deeds: Record<string, Deed>;
  /** The monsters resist it. */
  fire?: boolean;
  rows: Row[];
  undone: boolean;
}

export interface Move {
  name: string;
  input: object;
  /** A hero's player can do it. */
  byPlayer?: boolean;
  /** Called once it has happened. `card` is the one that it posted. */
  afterwards: (card: string, vetoed: string) => void;
}

const BLOW = { hp: { hp: -BLADE_DAMAGE } };

const SCALES = {
  full: (amount: number) => amount,
  half: (amount: number) => Math.trunc(amount / 2),
  double: (amount: number) => amount * 2,
};

function askedBy({ user, cost, rows, undone, ...card }: PlayedCard): Asked {
  const asked: Asked = user && !undone ? { [user.actor]: { ...cost } } : {};
  for (const { item, by, was } of rows.flatMap(({ reaction }) => (reaction && !undone ? reaction : []))) {
    const [name, deed] = item === "Brace" ? ["uses", { uses: -1 }] : ["sp", { sp: -1 }];
    asked[by.actor] = { ...asked[by.actor], [`${name} for ${was.member.actor}`]: deed };
  }
  for (const { member, scale, reaction, deeds = card.deeds } of rows.filter(({ applied }) => applied && !undone)) {
    const own = { ...asked[member.actor], ...deeds };
    if (deeds.hp && "hp" in deeds.hp) {
      const felt = SCALES[card.fire && !member.isHero ? "half" : "full"](deeds.hp.hp);
      own.hp = { hp: SCALES[scale](felt + (reaction?.item === "Brace" ? SOFTENED : 0)) };
    }
    asked[member.actor] = own;
  }
  return asked;
}

export class Moves {
  readonly cards: PlayedCard[] = [];

  constructor(
    private stage: Stage,
    private model: Model,
    private random: () => number,
  ) {}

  pick<Each>(list: readonly Each[]): Each {
    return list[Math.floor(this.random() * list.length)];
  }

  note(card: PlayedCard, vetoed: string) {
    this.cards.push(card);
    this.model.ask(card.uuid, askedBy(card), { vetoed });
  }

  #posting(
    name: string,
    input: object,
    card: Pick<PlayedCard, "deeds" | "user" | "cost" | "fire">,
    targets: Member[],
    waits = false,
  ): Move {
    const rows = targets.map((member): Row => ({ member, applied: !(waits && member.isHero), scale: "full" }));
    return {
      name,
      input,
      afterwards: (uuid, vetoed) => this.note({ ...card, uuid, type: "action", rows, undone: false }, vetoed),
    };
  }

  #revising(name: string, card: PlayedCard, input: object, retried: Member[], change: () => void): Move {
    const afterwards = (_posted: string, vetoed: string) => {
      change();
      this.model.ask(card.uuid, askedBy(card), { vetoed, retried: retried.map(({ actor }) => actor) });
    };
    return { name, input: { message: card.uuid, ...input }, afterwards };
  }

  #newCard(): Move {
    const { cast } = this.stage;
    // Only the first has more than a blade.
    const [user, one, striker] = [cast[0], this.pick(cast), this.pick(cast.filter(({ items }) => items.Blade))];
    const some = [...new Set([one, this.pick(cast), this.pick(cast)])];
    const [targets, amount, spell] = [
      some.map(({ token }) => token),
      this.pick([3, 6, 8, 11]),
      this.pick(["Guard", "Hex"]),
    ];
    const using = (item: string, on: string[], by = user) => ({
      item: by.items[item],
      targets: on,
      modifier: 50,
      force: true,
    });
    const sure = (move: Move, by = user) => ({ ...move, byPlayer: by.isHero });
    return this.pick([
      () => this.#posting("damage", { targets, amount }, { deeds: { hp: { hp: -amount } } }, some),
      () => this.#posting("damage", { targets: [one.token], amount }, { deeds: { hp: { hp: -amount } } }, [one]),
      () => this.#posting("heal", { targets, amount }, { deeds: { hp: { hp: amount } } }, some),
      () => sure(this.#posting("use", using("Blade", targets, striker), { deeds: BLOW }, some, true), striker),
      () => {
        const shot = { user, cost: { arrows: { arrows: -1 } }, deeds: BLOW };
        return sure(this.#posting("use", using("Bow", [one.token]), shot, [one], true));
      },
      () =>
        sure(
          this.#posting(
            "use",
            using(spell, [one.token]),
            { user, cost: { sp: { sp: -1 } }, deeds: { spell: { gives: spell } } },
            [one],
          ),
        ),
      () =>
        sure(
          this.#posting(
            "use",
            using("Potion", []),
            { user, cost: { potions: { potions: -1 } }, deeds: { hp: { hp: POTION_HEALING } } },
            [user],
          ),
        ),
      () =>
        this.#posting("poison", { actor: one.token, kind: "custom", amount: 2 }, { deeds: { dose: { dose: true } } }, [
          one,
        ]),
      () => {
        const blast = { deeds: { hp: { hp: -BLAST_DAMAGE } }, fire: true };
        return sure(this.#posting("use", using("Blast", []), blast, cast.slice(1), true));
      },
      () => {
        const { combatant } = this.pick(cast.filter(({ isHero }) => !isHero));
        const input = { combatant, pairs: [{ attacker: combatant, target: one.token }], modifier: 50, force: true };
        return this.#posting("groupAttack", input, { deeds: BLOW }, [one], true);
      },
      () => this.#posting("endPoison", { actor: one.token }, { deeds: { cure: { antidote: true } } }, [one]),
    ])();
  }

  apply(card: PlayedCard, row: Row): Move {
    const scale = this.pick(["full", "half", "double"] as const);
    const move = this.#revising("applyDamage", card, { target: row.member.token, scale }, [row.member], () =>
      Object.assign(row, { applied: true, undone: false, scale }),
    );
    return { ...move, byPlayer: row.member.isHero };
  }

  /** Only the first of the cast has reactions. The GM sets aside their range, and the turn. */
  #react(card: PlayedCard, row: Row): Move {
    const [by, item] = [this.stage.cast[0], this.pick(["Brace", "Shield"] as const)];
    const target = row.member.token;
    const { reaction } = row;
    if (reaction) {
      const restored = reaction.item === "Shield" ? reaction.was : {};
      return this.#revising("undoReaction", card, { target }, [], () =>
        Object.assign(row, restored, { reaction: undefined }),
      );
    }
    return this.#revising("react", card, { target, item: by.items[item], force: true }, [], () =>
      Object.assign(
        row,
        { reaction: { item, by, was: { undone: false, ...row } } },
        item === "Shield" && { member: by },
      ),
    );
  }

  #applyAll(card: PlayedCard): Move {
    const waiting = card.rows.filter(({ applied, undone }) => !applied && !undone);
    return this.#revising(
      "applyDamage",
      card,
      {},
      waiting.map(({ member }) => member),
      () => {
        for (const row of waiting) row.applied = true;
      },
    );
  }

  #onCard(card: PlayedCard): Move {
    const row = this.pick(card.rows);
    const other = this.pick(this.stage.cast);
    const undoRow = () => ({
      ...this.#revising("undo", card, { target: row.member.token }, [row.member], () =>
        Object.assign(row, { applied: false, undone: true, scale: "full" }),
      ),
      byPlayer: row.member.isHero,
    });
    if (card.type === "situation") return undoRow();
    const harms = "dose" in card.deeds || (card.deeds.hp && "hp" in card.deeds.hp && card.deeds.hp.hp < 0);
    return this.pick([
      undoRow,
      undoRow,
      () => this.apply(card, row),
      () => this.#applyAll(card),
      () => this.#revising("undo", card, {}, this.stage.cast, () => (card.undone = true)),
      () =>
        this.#revising("retarget", card, { from: row.member.token, to: other.token }, [], () =>
          Object.assign(row, {
            member: other,
            applied: !(harms && other.isHero),
            scale: "full",
            undone: false,
            reaction: undefined,
          }),
        ),
    ])();
  }

  group(): Move {
    const combatants = this.stage.cast.filter(({ isHero }) => !isHero).map(({ combatant }) => combatant);
    return { name: "group", input: { combatants }, afterwards: () => {} };
  }

  #other(): Move {
    const { combat, cast } = this.stage;
    const one = this.pick(cast);
    const amount = this.pick([-4, -1, 2, 5]);
    const typed: Move = {
      name: "editPool",
      input: { actor: one.actor, pool: "hp", entry: `${amount > 0 ? "+" : ""}${amount}` },
      byPlayer: one.isHero,
      afterwards: (_card, vetoed) => {
        // What is typed stops at the pool's ends as it is typed.
        const { hp } = this.model.stateOf(one.actor);
        const real = Math.min(Math.max(hp + amount, 0), MAX_HP) - hp;
        if (real !== 0) this.model.ask(`typed ${this.random()}`, { [one.actor]: { hp: { hp: real } } }, { vetoed });
      },
    };
    const rest: Move = {
      name: "rest",
      input: { actors: [one.actor], hours: 1, advanceTime: true, force: true },
      afterwards: (uuid, vetoed) => {
        this.model.hours += 1;
        const rows: Row[] = [{ member: one, applied: true, scale: "full" }];
        const uses = this.model.stateOf(one.actor).uses < MAX_USES && { uses: { uses: MAX_USES } };
        this.note(
          { uuid, type: "situation", deeds: { hp: { hp: 3 }, sp: { sp: 2 }, ...uses }, rows, undone: false },
          vetoed,
        );
      },
    };
    const turn = (name: string, input: object = { combat }): Move => ({ name, input, afterwards: () => {} });
    const turns = ["endTurn", "endTurn", "endTurn", "endTurn", "previousTurn", "previousTurn", "nextRound"].map(
      (name) => turn(name),
    );
    const grouping = [this.group(), turn("ungroup", { combatant: this.pick(cast).combatant })];
    const heroic = turn("heroicAction", { combatant: one.combatant, interrupt: true });
    return this.pick([typed, rest, heroic, ...turns, ...grouping]);
  }

  next(): Move {
    const lot = this.random();
    const open = this.cards.filter(({ undone }) => !undone);
    const blow = open.findLast(({ deeds }) => deeds === BLOW);
    if (lot < 0.15 && blow) return this.#react(blow, this.pick(blow.rows));
    if (lot < 0.35 && open.length > 0) return this.#onCard(this.pick(open));
    return lot < 0.68 ? this.#newCard() : this.#other();
  }
}
