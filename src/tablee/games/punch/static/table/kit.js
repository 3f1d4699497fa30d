// What every tool needs: the table, the view, and the words and names that the scene brings.

import { byId, svg } from "/static/js/dom.js";
import { translator } from "/static/js/i18n.js";
import { read } from "../in-language.js";

export class Kit {
  /** @param {object} table The client's Table. */
  constructor(table) {
    this.table = table;
    this.board = table.stage.board;
    table.addEventListener("update", () => {
      const brought = byId("punch-kit")?.textContent;
      if (!brought || brought === this.brought) return;
      this.brought = brought;
      /** Lists of [id, name], and a few numbers. */
      this.data = JSON.parse(brought);
      this.say = translator(this.data.words);
    });
  }

  get view() {
    return this.table.body.view;
  }

  /** The pane of the plan, on a Battleground. */
  get plan() {
    return this.table.stage.panes.get("plan");
  }

  get isMaster() {
    return this.view?.side === "gm" && this.table.body.status === "playing";
  }

  /** The Contractors that this viewer may speak for. */
  get contractors() {
    const mine = ({ seat }) => this.isMaster || seat === this.table.body.seat;
    return this.view.figures.filter((figure) => figure.side === "team" && mine(figure));
  }

  figure(id) {
    return this.view.figures.find((figure) => figure.id === id);
  }

  /** Namesakes that the team has not yet seen have no number, and go by their ids. */
  name({ id, kind, name, number }) {
    if (number) return `${read(name)} ${number}`;
    const namesake = (other) => other.id !== id && read(other.name) === read(name);
    return kind && this.view.figures.some(namesake) ? `${read(name)} (${id})` : read(name);
  }

  /** The middle of a square, in the plan's units. @param {number[]} square */
  centre(square) {
    return square.map((value) => (value + 0.5) * this.data.cell);
  }

  /** Post commands one after the other, up to the first that is refused. */
  async command(...commands) {
    for (const each of commands.flat()) if (!(await this.table.command(each))) return false;
    return true;
  }
}

/** One of the game's own icons. @param {string} name */
export function toolIcon(name) {
  const use = svg("use", { href: `#punch-icon-${name}` });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, use);
}
