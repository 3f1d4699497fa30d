// The part of the new-table form that says who sits where.

import { isSite } from "../addresses.js";
import { fill, html, seatMark, select } from "../dom.js";
import { say } from "../i18n.js";
import { partnersNote } from "../partners.js";

const USUAL_BOT = "bot:skilled";
const OTHER_SEATS = { play: USUAL_BOT, friends: isSite ? "human" : "open", watch: USUAL_BOT };

export class Seating {
  /** @param {object} game Its card. @param {"play" | "friends" | "watch"} intent */
  constructor(game, intent, changed) {
    this.game = game;
    this.intent = intent;
    this.changed = changed;
    this.count = game.players;
    /** @type {string[]} As the server names them: human, open or bot:NAME. */
    this.occupants = [];
    this.element = html("div", { class: "seating" });
  }

  /**
   * @param {object[]} seatings For each number of players that the options allow.
   * @param {string | null} variant Just chosen: a number of seats that brings another is given up.
   */
  setSeatings(seatings, variant = null) {
    this.seatings = seatings;
    const distance = ({ seats }) => Math.abs(seats.length - this.count);
    const nearest = [...seatings].sort((a, b) => distance(a) - distance(b));
    /** The one that is shown. */
    this.current = nearest.find(({ variants }) => variants.join() === variant) ?? nearest[0];
    const { seats, master } = this.current;
    this.master = master;
    this.count = seats.length;
    // A lone player faces a bot game master. Someone who invites friends is the game master.
    const mine = this.intent === "play" && master === 0 ? 1 : 0;
    const usual = (seat) =>
      seat === mine && this.intent !== "watch" ? "human" : OTHER_SEATS[this.intent];
    this.occupants = seats.map((_, seat) => this.occupants[seat] ?? usual(seat));
    fill(this.element, seatings.length > 1 && this.counter(), seats.map(this.row, this));
    this.showHelp();
    this.changed();
  }

  counter() {
    const counts = this.seatings.map(({ seats }) => [seats.length, seats.length]);
    const onchange = ({ target }) => {
      this.count = Number(target.value);
      this.setSeatings(this.seatings);
      this.element.querySelector("select").focus();
    };
    const list = select(counts, this.count, { onchange, name: "count" });
    return html("label", { class: "option" }, say("setup.count"), list);
  }

  row({ role, colour, partners }, seat, seats) {
    const bots = this.game.bots.map((bot) => [`bot:${bot.id}`, say("setup.bot", bot)]);
    const people = isSite ? ["human"] : ["human", "open"];
    const choices = [...people.map((kind) => [kind, say(`setup.${kind}`)]), ...bots];
    const onchange = ({ target }) => {
      this.occupants[seat] = target.value;
      this.showHelp();
      this.changed();
    };
    const list = select(choices, this.occupants[seat], { onchange, name: `seat-${seat}` });
    const team = partnersNote(partners.map((other) => seats[other].role));
    const help = html("small", { class: "help" });
    const name = html("span", {}, html("strong", {}, role), team, help);
    return html("label", { class: "option seat" }, seatMark(seat, colour), name, list);
  }

  /** Show the help for each kind of occupant once, at the first seat of that kind. */
  showHelp() {
    this.element.querySelectorAll(".seat .help").forEach((help, seat) => {
      const occupant = this.occupants[seat];
      const bot = this.game.bots.find(({ id }) => `bot:${id}` === occupant);
      help.textContent = bot?.help ?? say(`setup.${occupant}_help`);
      help.hidden = this.occupants.indexOf(occupant) < seat;
    });
  }

  /** Everyone moves round by one seat. */
  rotate() {
    this.occupants.unshift(this.occupants.pop());
    this.setSeatings(this.seatings);
  }

  /** The occupants in a random order. A game master keeps their seat. */
  shuffled() {
    const remaining = this.occupants.filter((_, seat) => seat !== this.master);
    const draw = () => remaining.splice(Math.floor(Math.random() * remaining.length), 1)[0];
    return this.occupants.map((occupant, seat) => (seat === this.master ? occupant : draw()));
  }
}
