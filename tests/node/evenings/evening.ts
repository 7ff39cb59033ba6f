// One random evening: commands from several seats, while the GM's tabs drop, freeze and wake, and a module vetoes writes.
// The player's commands may become posts, which are played when a GM is back and their turn has come.
import { testResult } from "../../../src/data/card/test.ts";
import { readEncounter, activeIds } from "../../../src/rules/encounter/index.ts";
import { effectNames, expect, streak, type Tab, Table, turnsWithoutAir } from "../support/index.ts";
import type { Stage } from "./cast.ts";
import { ARROWS, type Deed, MAX_HP, MAX_USES, Model, POTIONS } from "./model.ts";
import { type Move, Moves } from "./moves.ts";
import { purseOf, Purses } from "./purses.ts";

const COMMANDS = 8;
const SEATINGS = [["gm"], ["gm", "gm"], ["gm", "assistant"]] as const;

/** How often each thing happened, so that a run which stopped reaching one is noticed. */
export type Tally = Record<string, number>;

const isTick = ({ system }) => /Air|aTurn|Turn.card/.test(system.data.title?.key);

export class Evening {
  readonly story: string[] = [];
  readonly #table: Table;
  readonly #model = new Model();
  readonly #moves: Moves;
  readonly #purses: Purses;
  #gms: Tab[] = [];
  #player!: Tab;
  #vetoed = "";
  #ticks = 0;
  /** By UUID: the posts that the model has yet to hear the end of, each with the card that it would post. */
  #posts = new Map<string, { move: Move; card: string }>();
  /** Every post that was made, in the same form, kept for after it is deleted. */
  #cardOfPost = new Map<string, string>();
  /** In order: the ticks, and the posts that were played or lapsed, since the model last caught up. */
  #news: { uuid: string; system; state?: string }[] = [];

  constructor(
    private stage: Stage,
    seed: number,
    private tally: Tally,
  ) {
    this.#table = new Table({ generation: stage.generation, world: stage.world, seed });
    this.#moves = new Moves(stage, this.#model, () => this.#table.random());
    this.#purses = new Purses(stage, (list) => this.#moves.pick(list));
  }

  #count(what: string) {
    this.story.push(what);
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  #chance(share: number) {
    return this.#table.random() < share;
  }

  async #seatGM(user: "gm" | "assistant") {
    const module = ({ Hooks }: Tab) => Hooks.on("preUpdateActor", ({ uuid }) => uuid !== this.#vetoed);
    const tab = await this.#table.seat(user, { lag: this.#moves.pick([0, 20, 150]), module });
    // If it loses its connection, its user agrees to reload.
    tab.answers.push(true);
    return tab;
  }

  /** The cards, the fight, and each actor's HP, effects and purse. Any command that does something changes one. */
  #stored() {
    const { ChatMessage, Combat } = this.#table.world.toJSON();
    const actors = this.stage.cast.map(({ actor }) => [
      this.#player.document(actor).system.hp.value,
      effectNames(this.#player, actor),
      purseOf(this.#player, actor),
    ]);
    const cards = ChatMessage.filter(({ type }) => type !== "post" && type !== "summary").map(({ system }) => [
      system.data,
      system.shortfalls,
    ]);
    return JSON.stringify([cards, Combat, actors]);
  }

  /** Arms every GM's tab, since any may be the one that writes. */
  #arm() {
    const how = this.#moves.pick(["close", "freeze", "freeze", "cut"] as const);
    const write = how === "freeze" || this.#chance(0.5) ? "sent" : "lost";
    const nth = this.#moves.pick([0, 1, 1, 2, 2, 3, 3, 4, 5]);
    if (nth === 0) this.#moves.pick(this.#gms).freeze();
    return nth === 0 ? [] : this.#gms.map((tab) => tab.atWrite(nth, { how, write }));
  }

  /** Those that closed come back, and those that froze wake. */
  async #recover() {
    for (const [at, tab] of this.#gms.entries()) {
      if (tab.frozen) {
        this.#count("woke");
        tab.wake({ first: this.#moves.pick([undefined, "timers", "messages"] as const) });
      } else if (tab.closed || tab.isCut) {
        this.#count(tab.closed ? "dropped" : "was cut off");
        await tab.close({ crash: true });
        this.#gms[at] = await this.#seatGM(tab.user as "gm");
      }
    }
  }

  async #play(move: Move) {
    const table = this.#table;
    const sender = move.byPlayer && this.#chance(0.7) ? this.#player : this.#moves.pick(this.#gms);
    const [before, known] = [this.#stored(), new Set(this.#player.game.messages.keys())];
    const wait = sender === this.#player && this.#chance(0.6);
    this.#vetoed = !wait && this.#posts.size === 0 && this.#chance(0.1) ? this.#moves.pick(this.stage.cast).actor : "";
    this.story.push(`${sender.user}: ${move.name} ${JSON.stringify(move.input)}, vetoing ${this.#vetoed || "nobody"}`);
    const call = sender.start(move.name, { ...move.input, wait });
    if (this.#chance(0.3)) {
      const outages = this.#arm();
      await table.advance(this.#moves.pick([1000, 2500, 7000, 20_000]));
      for (const outage of outages) outage.cancel();
      await this.#recover();
    }
    await table.until(() => call.done || sender.closed, 60_000);
    await table.settle();

    const { ok, code, waiting } = call.result ?? {};
    if (this.#notePost(move, call.result)) return this.#catchUp();
    const happened = this.#stored() !== before;
    this.#count(
      call.done
        ? waiting
          ? "waited"
          : ok
            ? "done"
            : code === "blocked" || code === "noGM"
              ? code
              : "refused"
        : "unanswered",
    );
    const refused = call.done && !ok && code !== "blocked";
    expect(refused && happened, "something landed after a refusal").toBe(false);
    const posted = this.#player.game.messages.filter(({ id }) => !known.has(id));
    const ofPosts = new Set(this.#cardOfPost.values());
    const own = posted.filter((card) => !isTick(card) && card.type !== "summary" && !ofPosts.has(card.uuid));
    const posts =
      !("message" in move.input) && /damage|heal|use|oison|rest|award|buy|giveMoney|groupAttack/.test(move.name);
    const stands = call.done ? !refused : happened;
    expect(own.length, "cards posted").toBe(Number(posts && stands));
    if (stands && move.name === "react") this.#count("reacted");
    if (stands) move.afterwards(own[0]?.uuid, this.#vetoed);
    this.#catchUp();
  }

  /** Gives whether the command became a post. */
  #notePost(move: Move, result?: { message?: string }) {
    const card = this.#cardOfPost.get(result?.message ?? "");
    if (!card) return false;
    this.#count("posted");
    this.#posts.set(result!.message!, { move, card });
    return true;
  }

  #listen() {
    const { Hooks } = this.#player;
    Hooks.on("createChatMessage", (card) => {
      if (isTick(card)) this.#news.push(card);
      if (card.type === "post") this.#cardOfPost.set(card.uuid, `ChatMessage.${card.system.data.request.id}`);
    });
    Hooks.on("updateChatMessage", ({ uuid, system }, changes) => {
      const state = changes.system?.data?.state;
      if (state) this.#news.push({ uuid, system, state });
    });
  }

  #catchUp() {
    for (const news of this.#news.splice(0)) {
      if (!news.state) {
        this.#noteTick(news);
        continue;
      }
      const post = this.#posts.get(news.uuid);
      expect(this.#posts.delete(news.uuid), "a post that ended twice").toBe(true);
      this.#count(`post ${news.state}`);
      if (news.state === "played") post!.move.afterwards(post!.card, "");
      else expect(this.#player.document(post!.card), "the card of a post that lapsed").toBeFalsy();
    }
    const left = [...this.#posts.keys()].filter((uuid) => !this.#player.document(uuid).system.data.turn);
    expect(left, "posts that wait for no turn, with a GM here").toEqual([]);
  }

  #nextMove(): Move {
    return (this.#chance(0.2) ? this.#purses : this.#moves).next();
  }

  #nextByPlayer(): Move {
    if (this.#chance(0.05)) return { name: "endTurn", input: { combat: this.stage.combat }, afterwards: () => {} };
    const move = this.#nextMove();
    return move.byPlayer ? move : this.#nextByPlayer();
  }

  /** The GMs leave, the player posts a few things, and the GMs come back together, perhaps to drop out again. */
  async #playByPost() {
    const table = this.#table;
    this.#vetoed = "";
    for (const tab of this.#gms) await tab.close();
    await table.settle();
    for (let left = 3; left > 0; left--) {
      const move = this.#nextByPlayer();
      this.story.push(`alone: ${move.name} ${JSON.stringify(move.input)}`);
      const result = await this.#player.api(move.name, { ...move.input, wait: true });
      await table.settle();
      if (!this.#notePost(move, result) && result.ok) move.afterwards(result.message, "");
    }
    this.#gms = await Promise.all(this.#gms.map(({ user }) => this.#seatGM(user as "gm")));
    const outages = this.#chance(0.5) ? this.#arm() : [];
    await table.advance(this.#moves.pick([1000, 7000]));
    for (const outage of outages) outage.cancel();
    await this.#recover();
    await table.settle();
    this.#catchUp();
  }

  /** Its die is the table's own, so the model takes the outcome from the card. */
  #noteTick({ uuid, system }) {
    const rows = system.data.rows.map(({ actor, test, notes }) => {
      // Nobody can breathe, so a row with no word of air is only there for another's aura.
      const deeds: Record<string, Deed> = notes.some(({ key }) => key.startsWith("AH.Air"))
        ? { air: { gasp: true } }
        : {};
      if (test) deeds.poison = { resisted: testResult(test).outcome === "success" };
      for (const [at, { data = {} }] of notes.entries()) {
        if (data.amount) deeds[`burn ${at}`] = { hp: -data.amount };
        if (data.amount) this.#count(data.name === "Fury" ? "caught in an aura" : "burned");
        if (data.damage) deeds.hp = { hp: -data.damage };
      }
      return { member: this.stage.cast.find((each) => each.actor === actor)!, applied: true, scale: "full", deeds };
    });
    this.#moves.note({ uuid, type: "situation", deeds: {}, rows, undone: false }, this.#vetoed);
    const turns = rows.filter(({ deeds }) => deeds.air).length;
    this.#ticks += turns;
    this.#count(turns > 1 ? "group's tick" : "tick");
  }

  /** Several rows of one card, applied at the same moment from several seats. */
  async #applyAtOnce() {
    const card = this.#moves.cards.findLast(
      ({ type, rows, undone }) => type === "action" && rows.length > 1 && !undone,
    );
    if (!card) return;
    this.#vetoed = "";
    const moves = card.rows.map((row) => this.#moves.apply(card, row));
    const calls = moves.map(({ name, input, byPlayer }) =>
      (byPlayer ? this.#player : this.#moves.pick(this.#gms)).start(name, input),
    );
    await this.#table.until(() => calls.every(({ done }) => done));
    await this.#table.settle();
    expect(calls.map(({ result }) => result.ok)).not.toContain(false);
    this.#count("applied at once");
    for (const move of moves) move.afterwards("", "");
    // A fall can start another's turn between two of them, and then the order is not ours to know.
    return this.#news.length > 0 ? "stop" : undefined;
  }

  #check() {
    const tab = this.#player;
    for (const { actor, items } of this.stage.cast) {
      const { hp, sp } = tab.document(actor).system;
      const names = effectNames(tab, actor);
      const found = {
        hp: hp.value,
        sp: sp.value,
        potions: items.Potion ? tab.document(items.Potion).system.quantity : POTIONS,
        arrows: items.Arrow ? tab.document(items.Arrow).system.quantity : ARROWS,
        uses: items.Brace ? tab.document(items.Brace).system.uses.value : MAX_USES,
        effects: names.filter((name) => name === "Guard" || name === "Hex").sort(),
        streak: streak(tab, actor),
        airless: turnsWithoutAir(tab, actor),
      };
      const wanted = this.#model.stateOf(actor);
      if (JSON.stringify(found) !== JSON.stringify(wanted)) expect(found, actor).toEqual(wanted);
      expect(names.includes("Fallen"), "the fallen icon").toBe(hp.value === 0);
      const isFurious = tab.document(actor).appliedEffects.some(({ name }) => name === "Fury");
      expect(isFurious, "the second phase").toBe(Boolean(items.Fury) && 2 * hp.value <= MAX_HP);
    }
    for (const member of this.stage.cast)
      expect(purseOf(tab, member.actor), member.actor).toEqual(this.#purses.of(member));
    expect(tab.game.time.worldTime).toBe(this.#model.hours * 3600);
    const combat = tab.document(this.stage.combat);
    const state = readEncounter(combat.system.state);
    expect(combat.round, "core's round").toBe(state.round);
    expect(state.stack.length > 0 ? activeIds(state) : [undefined], "core's marker").toContain(combat.combatant?.id);
    expect(combat.combatant?.actor.system.hp.value, "the active one's HP").not.toBe(0);
  }

  async run() {
    const table = this.#table;
    try {
      for (const user of this.#moves.pick(SEATINGS)) this.#gms.push(await this.#seatGM(user));
      this.#player = await table.seat("player1", { lag: this.#moves.pick([0, 20, 150]) });
      this.#listen();
      const begun = new Set<string>();
      for (const hook of ["turnStarted", "slotPassed"]) {
        this.#player.Hooks.on(`acao-heroica.${hook}`, ({ round, actor }) => begun.add(`${round} ${actor.uuid}`));
      }
      await table.settle();
      // An evening is too short to group its monsters and then reach their turn very often.
      const endTurn = { name: "endTurn", input: { combat: this.stage.combat }, afterwards: () => {} };
      for (const move of this.#chance(0.25) ? [this.#moves.group(), endTurn, endTurn] : []) await this.#play(move);
      for (let played = 0; played < COMMANDS; played++) {
        if (this.#chance(0.08) && (await this.#applyAtOnce())) break;
        await (this.#chance(0.1) ? this.#playByPost() : this.#play(this.#nextMove()));
        this.#check();
        expect(this.#ticks, "one tick for each turn that began").toBe(begun.size);
      }
      expect(table.unexpectedErrors()).toEqual([]);
    } finally {
      table.close();
    }
  }
}
