// @ts-check
// The puzzles' page: a review's mistakes, retried one after the other on the real board.

import { coachPage } from "../addresses.js";
import { call } from "../api.js";
import { openDialog, toast } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { say } from "../i18n.js";
import { navigation } from "../navigation.js";
import { dockBesideBoard } from "./coach-dock.js";
import { mountInput } from "./input.js";
import { mountLog } from "./log.js";
import { preferences } from "./preferences.js";
import { Table } from "./table.js";
import { VariationMarks, variationRow } from "./variation-marks.js";

/** @typedef {Required<import("./review.js").Point>} Mistake */
/** @typedef {import("../dom.js").Child} Child */

/** Has the interface of a Connection. The service keeps nothing: each request has the whole try. */
class PuzzleConnection extends EventTarget {
  version = 0;
  number = 0;
  asking = false;
  /** @type {string[]} */
  moves = [];
  /** @type {Mistake[]} */
  puzzles = [];
  /** The puzzles solved before their answer was shown, and those whose answer was. */
  solved = new Set(history.state?.solved);
  given = new Set(history.state?.given);

  /** @param {any} finished The table's body. @param {string | null} token @param {number} seat */
  constructor(finished, token, seat) {
    super();
    this.finished = finished;
    this.token = token;
    this.seat = seat;
    /** @type {any} */
    this.table = new Table(finished.id, [/** @type {any} */ (this)]);
    this.marks = new VariationMarks(this.table);
    const named = { class: "puzzle sheet", tabindex: -1, "aria-label": say("puzzle.title") };
    this.panel = /** @type {HTMLElement} */ (html("section", { ...named, "aria-live": "polite" }));
  }

  get puzzle() {
    return this.puzzles[this.number];
  }

  /** @param {string} path @param {Record<string, unknown>} query */
  ask(path, query = {}) {
    const asked = { token: this.token, query: { seat: this.seat, ...query } };
    return call("GET", `/api/tables/${this.finished.id}${path}`, asked);
  }

  /** @param {string[]} moves @param {Record<string, unknown>} more */
  attempt(moves, more = {}) {
    return this.ask("/attempt", { act: this.puzzle.act, moves: moves.join("\n"), ...more });
  }

  /** @param {any} board @param {boolean} asking Whether a move is asked for. */
  body(board, asking) {
    const { seat, finished } = this;
    // How the imagined game would end is not the ending of this one.
    const prompt = asking ? board.scene.prompt : this.puzzle.moment;
    return {
      ...board,
      ...(!asking && { moves: [], refusals: [] }),
      scene: { ...board.scene, prompt, orders: [], ending: null, rule: asking && board.scene.rule },
      seat,
      players: finished.players,
      to_move: asking ? [seat] : [],
      status: "lesson",
      version: ++this.version,
      decision: asking ? `puzzle-${this.version}` : null,
      reset: !this.moves.length,
    };
  }

  /** @param {any} board @param {boolean} asking @returns {Promise<unknown>} Once it is drawn. */
  send(board, asking) {
    this.asking = asking;
    const drawn = new Promise((done) =>
      this.table.addEventListener("update", done, { once: true }),
    );
    this.dispatchEvent(new CustomEvent("body", { detail: this.body(board, asking) }));
    return drawn;
  }

  async fetch() {
    return this.body({ ...(await this.attempt(this.moves)), log: [] }, true);
  }

  /** Only a square's preview is ever asked for.
   * @param {string} _method @param {string} _path @param {unknown} _body @param {any} query */
  async request(_method, _path, _body, { move }) {
    return (await this.attempt(this.moves, { preview: move })).preview;
  }

  async command() {
    throw new Error(say("puzzle.moves_only"));
  }

  /** @param {string} move */
  async play(move) {
    const { version } = this;
    const board = await this.attempt([...this.moves, move]);
    if (version !== this.version) return;
    this.moves.push(move);
    this.marks.show();
    const drawn = this.send(board, !board.finished);
    if (board.finished) drawn.then(() => version + 1 === this.version && this.tellVerdict(board));
    else this.show(html("p", {}, say("puzzle.go_on")), [this.again(), this.answer()]);
  }

  /** Put a puzzle's position on the board. @param {number} number @param {boolean} asking */
  async setUp(number, asking) {
    // Nothing changes until the board has come, so that a lost request leaves the puzzle as it was.
    const board = await this.attempt([], { act: this.puzzles[number].act });
    this.version++;
    this.number = number;
    this.moves = [];
    this.marks.show();
    this.remember();
    await this.send(board, asking);
  }

  /** Kept with the page's entry in the history, so that a reload keeps the place and the score. */
  remember() {
    const { number: puzzle, solved, given } = this;
    history.replaceState({ ...history.state, puzzle, solved: [...solved], given: [...given] }, "");
  }

  /** @param {number} number */
  async open(number) {
    await this.setUp(number, true);
    const { situation, played } = this.puzzle;
    this.marks.show({ played });
    const skip = button(say("puzzle.skip"), () => this.next(), { "data-skip": true });
    this.show(
      [
        html("p", {}, html("b", {}, say("puzzle.ask")), " ", situation),
        variationRow("played", say("review.played"), played),
      ],
      [this.answer(), skip],
    );
  }

  /** @param {any} judged */
  tellVerdict({ verdict, title, text, tried }) {
    const good = verdict === "good";
    if (good && !this.given.has(this.number)) this.solved.add(this.number);
    this.remember();
    this.show(
      [
        html("h3", { "data-verdict": verdict }, title),
        html("p", {}, text),
        variationRow(good ? "better" : "played", say("puzzle.tried"), tried),
      ],
      good ? [this.answer(), this.onward()] : [this.answer(), this.again("primary")],
    );
  }

  async showAnswer() {
    await this.setUp(this.number, false);
    this.given.add(this.number);
    this.remember();
    const { played, better, why } = this.puzzle;
    this.marks.show(this.puzzle);
    this.show(
      [
        variationRow("played", say("review.played"), played),
        variationRow("better", say("review.better"), better),
        why && html("p", {}, why),
      ],
      [this.again(), this.onward()],
    );
  }

  async next() {
    if (this.number + 1 < this.puzzles.length) return this.open(this.number + 1).catch(toast);
    await this.setUp(this.number, false).catch(toast);
    const score = say("puzzle.score", { n: this.solved.size, total: this.puzzles.length });
    const restart = () => {
      this.solved.clear();
      this.given.clear();
      this.open(0).catch(toast);
    };
    this.show(html("h3", {}, score), [button(say("puzzle.restart"), restart), this.back()]);
  }

  again(style = "") {
    const open = () => this.open(this.number).catch(toast);
    return button(say("puzzle.again"), open, { class: style, "data-again": true });
  }

  answer() {
    const show = () => this.showAnswer().catch(toast);
    return button(say("puzzle.answer"), show, { "data-answer-shown": true });
  }

  onward() {
    const label = say(this.number + 1 < this.puzzles.length ? "puzzle.next" : "puzzle.finish");
    return button(label, () => this.next(), { class: "primary", "data-next": true });
  }

  back() {
    return button(say("puzzle.back"), () => this.leave(), { class: "primary", "data-leave": true });
  }

  leave() {
    navigation.go(coachPage("review", this.finished.id, this.seat));
  }

  /** @param {Child} content @param {Element[]} buttons */
  show(content, buttons) {
    const { number, puzzles, puzzle, panel } = this;
    const hadFocus = panel.contains(document.activeElement);
    const count = puzzle && say("puzzle.number", { number: number + 1, total: puzzles.length });
    fill(
      panel,
      html(
        "header",
        {},
        html("h2", {}, count ?? say("puzzle.title"), puzzle && html("small", {}, puzzle.moment)),
        iconButton("close", say("puzzle.back"), () => this.leave()),
      ),
      html("div", { class: "told", tabindex: 0 }, content),
      html("div", { class: "buttons" }, buttons),
    );
    panel.classList.toggle("trying", this.asking);
    const primary = panel.querySelector(".primary");
    if (primary instanceof HTMLElement) primary.focus();
    else if (hadFocus) panel.focus();
  }
}

/**
 * @param {any} finished The body of a finished table. @param {string | null} token
 * @param {number} seat @param {{mount: Function}[]} modules The game's own.
 */
export async function mountPuzzles(finished, token, seat, modules) {
  const connection = new PuzzleConnection(finished, token, seat);
  const { table, panel } = connection;
  document.body.classList.add("puzzle-page");
  dockBesideBoard(panel, table.signal);
  for (const mountPart of [mountInput, mountLog]) mountPart(table);
  for (const module of modules) module.mount(table);
  byId("menu").addEventListener("click", () => openDialog(say("table.menu"), preferences()));
  connection.show(html("p", {}, say("puzzle.searching")), []);
  try {
    const { puzzles, unchecked } = await connection.ask("/puzzles");
    connection.puzzles = puzzles;
    const last = puzzles.length - 1;
    const none = say(unchecked.length ? "puzzle.no_time" : "puzzle.none");
    if (last < 0) connection.show(html("p", {}, none), [connection.back()]);
    else await connection.open(Math.min(history.state?.puzzle ?? 0, last));
  } catch (error) {
    connection.show(html("p", {}, /** @type {Error} */ (error).message), [connection.back()]);
  }
}
