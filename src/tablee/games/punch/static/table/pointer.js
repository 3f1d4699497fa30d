// A tool in hand: while one is held, clicks on the plan go to it, and make no move.

import { ARROWS } from "/static/js/arrow-keys.js";
import { button, fill, html, svg } from "/static/js/dom.js";

/**
 * @typedef {object} Tool
 * @property {string} name Its button's `data-tool`.
 * @property {string} [hint]
 * @property {Node[]} [controls]
 * @property {(square: number[], target: Element) => unknown} tap
 * @property {(square: number[]) => Element | Element[]} [sketch] What a click there would do.
 * @property {boolean} [corners] It aims at the corners of squares.
 * @property {() => void} [done]
 */

export class Pointer {
  /** @param {import("./kit.js").Kit} kit */
  constructor(kit) {
    this.kit = kit;
    this.card = html("div", { class: "card in-hand", hidden: true });
    this.drawing = svg("g", { class: "sketch" });
    const onPlan = (handle) => (event) => {
      if (!this.tool || !kit.plan?.surface.contains(event.target)) return;
      handle(event);
    };
    const click = (event) => {
      event.stopImmediatePropagation();
      if (!kit.plan.zoom.dragged && !kit.cast.dragged) this.tap(this.squareAt(event), event.target);
    };
    kit.board.addEventListener("click", onPlan(click), true);
    const hover = (event) => {
      if (!event.buttons) event.stopPropagation();
      this.aim(this.squareAt(event));
    };
    kit.board.addEventListener("pointermove", onPlan(hover), true);
    addEventListener("keydown", (event) => this.tool && this.onKey(event), {
      capture: true,
      signal: kit.table.signal,
    });
    kit.table.addEventListener("update", () => (kit.plan ? this.show() : this.putDown()));
  }

  /** @param {Tool} tool */
  take(tool) {
    this.putDown();
    const { kit } = this;
    this.tool = tool;
    const done = button(kit.say("tools.done"), () => this.putDown(), { "data-done": true });
    const header = html("header", {}, html("span", { role: "status" }, tool.hint), done);
    fill(this.card, header, tool.controls);
    this.show();
  }

  putDown() {
    const { tool } = this;
    this.tool = null;
    this.square = null;
    fill(this.drawing);
    this.show();
    tool?.done?.();
  }

  /** @param {string} hint */
  tell(hint) {
    this.card.querySelector("[role=status]").textContent = hint;
  }

  show() {
    const { kit, tool } = this;
    this.card.hidden = !tool?.hint;
    kit.board.classList.toggle("tool-in-hand", Boolean(tool));
    const desk = kit.table.stage.panes.get("desk")?.element;
    if (desk && this.card.parentNode !== desk) desk.prepend(this.card);
    kit.plan?.above.append(this.drawing);
    for (const each of kit.board.querySelectorAll("[data-pane=tools] [data-tool]")) {
      each.classList.toggle("held", each.dataset.tool === tool?.name);
    }
  }

  squareAt(event) {
    const { x, y } = this.kit.plan.locate(event);
    const settle = this.tool?.corners ? Math.round : Math.floor;
    return this.onThePlan([x, y].map((value) => settle(value / this.kit.data.cell)));
  }

  onThePlan(square) {
    const { width, height } = this.kit.view.battle.plan;
    const last = [width, height].map((side) => (this.tool?.corners ? side : side - 1));
    return square.map((value, axis) => Math.min(Math.max(value, 0), last[axis]));
  }

  tap(square, target) {
    this.tool.tap(square, target);
    if (this.tool) this.aim(square);
  }

  aim(square) {
    const { cell } = this.kit.data;
    const [x, y] = square.map((value) => value * cell);
    const cursor = this.tool.corners
      ? svg("circle", { cx: x, cy: y, r: cell / 5 })
      : svg("rect", { x, y, width: cell, height: cell });
    this.square = square;
    fill(this.drawing, cursor, this.tool.sketch?.(square));
  }

  /** Arrows move the cursor, Enter clicks, and Escape puts the tool down. */
  onKey(event) {
    if (event.target.closest("dialog, input, select, textarea, .side") || event.shiftKey) return;
    const { plan, data } = this.kit;
    const step = ARROWS[event.key];
    if (event.key === "Escape") this.putDown();
    else if (step) {
      const from = this.square ?? plan.zoom.centre.map((value) => Math.floor(value / data.cell));
      this.aim(this.onThePlan(from.map((value, axis) => value + step[axis])));
      plan.zoom.reveal(this.drawing.firstChild);
    } else if (event.key === "Enter" && this.square && !this.card.contains(event.target)) {
      const { x, y, width, height } = this.drawing.firstChild.getBoundingClientRect();
      this.tap(this.square, document.elementFromPoint(x + width / 2, y + height / 2));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
