// The part of the new-table form that says who sits where.

import { fill, html, seatMark, select } from "../dom.js";
import { say } from "../words.js";

const USUAL_BOT = "bot:skilled";
const RIVAL = { play: USUAL_BOT, friends: "open", watch: USUAL_BOT };

export class Seating {
  /** @param {object} game Its card. @param {"play" | "friends" | "watch"} intent */
  constructor(game, intent, changed) {
    this.game = game;
    this.intent = intent;
    this.changed = changed;
    this.count = game.players;
    /** @type {string[]} As the server names them: human, open or bot:NAME. */
    this.sitters = [];
    this.element = html("div", { class: "seating" });
  }

  /** @param {{seats: {role: string, colour: string}[], master: number | null}[]} seatings */
  offer(seatings) {
    this.seatings = seatings;
    const distance = ({ seats }) => Math.abs(seats.length - this.count);
    const { seats, master } = [...seatings].sort((a, b) => distance(a) - distance(b))[0];
    this.master = master;
    this.count = seats.length;
    // Alone, one plays against the game master; with friends, one is the game master.
    const mine = this.intent === "play" && master === 0 ? 1 : 0;
    const usual = (seat) =>
      seat === mine && this.intent !== "watch" ? "human" : RIVAL[this.intent];
    this.sitters = seats.map((_, seat) => this.sitters[seat] ?? usual(seat));
    fill(this.element, seatings.length > 1 && this.counter(), seats.map(this.row, this));
    this.explain();
    this.changed();
  }

  counter() {
    const counts = this.seatings.map(({ seats }) => [seats.length, seats.length]);
    const onchange = ({ target }) => {
      this.count = Number(target.value);
      this.offer(this.seatings);
      this.element.querySelector("select").focus();
    };
    const list = select(counts, this.count, { onchange, name: "count" });
    return html("label", { class: "option" }, say("setup.count"), list);
  }

  row({ role, colour }, seat) {
    const bots = this.game.bots.map((bot) => [`bot:${bot.id}`, say("setup.bot", bot)]);
    const choices = [["human", say("setup.human")], ["open", say("setup.open")], ...bots];
    const onchange = ({ target }) => {
      this.sitters[seat] = target.value;
      this.explain();
      this.changed();
    };
    const list = select(choices, this.sitters[seat], { onchange, name: `seat-${seat}` });
    const name = html("span", {}, html("strong", {}, role), html("small"));
    return html("label", { class: "option seat" }, seatMark(seat, colour), name, list);
  }

  /** Each kind of sitter is explained once, at its first seat. */
  explain() {
    this.element.querySelectorAll(".seat small").forEach((help, seat) => {
      const sitter = this.sitters[seat];
      const bot = this.game.bots.find(({ id }) => `bot:${id}` === sitter);
      help.textContent = bot?.help ?? say(`setup.${sitter}_help`);
      help.hidden = this.sitters.indexOf(sitter) < seat;
    });
  }

  /** Everyone moves round by one seat. */
  turn() {
    this.sitters.unshift(this.sitters.pop());
    this.offer(this.seatings);
  }

  /** The sitters in a random order. A game master keeps their seat. */
  byLot() {
    const lots = this.sitters.filter((_, seat) => seat !== this.master);
    const draw = () => lots.splice(Math.floor(Math.random() * lots.length), 1)[0];
    return this.sitters.map((sitter, seat) => (seat === this.master ? sitter : draw()));
  }
}
