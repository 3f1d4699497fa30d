// Send pointer and keyboard input on the plan to the active tool, instead of playing a move.

import { ARROWS } from "/static/js/arrow-keys.js";
import { button, fill, html, svg } from "/static/js/dom.js";

/**
 * @typedef {object} Tool
 * @property {string} name Its button's `data-tool`.
 * @property {string} [hint]
 * @property {Node[]} [controls]
 * @property {(square: number[], target: Element) => unknown} tap
 * @property {(square: number[]) => Element | Element[]} [sketch] Previews a click there.
 * @property {boolean} [corners] It aims at the corners of squares.
 * @property {() => void} [done]
 */

export class Pointer {
  /** @param {import("./context.js").ToolContext} context */
  constructor(context) {
    this.context = context;
    this.card = html("div", { class: "card in-hand", hidden: true });
    this.drawing = svg("g", { class: "sketch" });
    const onPlan = (handle) => (event) => {
      if (!this.tool || !context.plan?.surface.contains(event.target)) return;
      handle(event);
    };
    const click = (event) => {
      event.stopImmediatePropagation();
      if (!context.plan.zoom.dragged && !context.selection.dragged)
        this.tap(this.squareAt(event), event.target);
    };
    context.board.addEventListener("click", onPlan(click), true);
    const hover = (event) => {
      if (!event.buttons) event.stopPropagation();
      this.aim(this.squareAt(event));
    };
    context.board.addEventListener("pointermove", onPlan(hover), true);
    addEventListener("keydown", (event) => this.tool && this.onKey(event), {
      capture: true,
      signal: context.table.signal,
    });
    context.table.addEventListener("update", () =>
      context.plan ? this.show() : this.deactivate(),
    );
  }

  /** @param {Tool} tool */
  activate(tool) {
    this.deactivate();
    const { context } = this;
    this.tool = tool;
    const done = button(context.say("tools.done"), () => this.deactivate(), { "data-done": true });
    const header = html("header", {}, html("span", { role: "status" }, tool.hint), done);
    fill(this.card, header, tool.controls);
    this.show();
  }

  deactivate() {
    const { tool } = this;
    this.tool = null;
    this.square = null;
    fill(this.drawing);
    this.show();
    tool?.done?.();
  }

  /** @param {string} hint */
  setHint(hint) {
    this.card.querySelector("[role=status]").textContent = hint;
  }

  show() {
    const { context, tool } = this;
    this.card.hidden = !tool?.hint;
    context.board.classList.toggle("tool-in-hand", Boolean(tool));
    const desk = context.table.stage.panes.get("desk")?.element;
    if (desk && this.card.parentNode !== desk) desk.prepend(this.card);
    context.plan?.above.append(this.drawing);
    for (const each of context.board.querySelectorAll("[data-pane=tools] [data-tool]")) {
      each.classList.toggle("held", each.dataset.tool === tool?.name);
    }
  }

  squareAt(event) {
    const { x, y } = this.context.plan.locate(event);
    const round = this.tool?.corners ? Math.round : Math.floor;
    return this.clampToPlan([x, y].map((value) => round(value / this.context.data.cell)));
  }

  clampToPlan(square) {
    const { width, height } = this.context.view.battle.plan;
    const last = [width, height].map((side) => (this.tool?.corners ? side : side - 1));
    return square.map((value, axis) => Math.min(Math.max(value, 0), last[axis]));
  }

  tap(square, target) {
    this.tool.tap(square, target);
    if (this.tool) this.aim(square);
  }

  aim(square) {
    const { cell } = this.context.data;
    const [x, y] = square.map((value) => value * cell);
    const cursor = this.tool.corners
      ? svg("circle", { cx: x, cy: y, r: cell / 5 })
      : svg("rect", { x, y, width: cell, height: cell });
    this.square = square;
    fill(this.drawing, cursor, this.tool.sketch?.(square));
  }

  /** Arrows move the cursor, Enter clicks, and Escape deactivates the tool. */
  onKey(event) {
    if (event.target.closest("dialog, input, select, textarea, .side") || event.shiftKey) return;
    const { plan, data } = this.context;
    const step = ARROWS[event.key];
    if (event.key === "Escape") this.deactivate();
    else if (step) {
      const from = this.square ?? plan.zoom.centre.map((value) => Math.floor(value / data.cell));
      this.aim(this.clampToPlan(from.map((value, axis) => value + step[axis])));
      plan.zoom.reveal(this.drawing.firstChild);
    } else if (event.key === "Enter" && this.square && !this.card.contains(event.target)) {
      const { x, y, width, height } = this.drawing.firstChild.getBoundingClientRect();
      this.tap(this.square, document.elementFromPoint(x + width / 2, y + height / 2));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
