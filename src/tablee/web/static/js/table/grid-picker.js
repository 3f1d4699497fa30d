// Pick a square for a grid move: its mask of squares, a cursor, and previews fetched on demand.

import { ARROWS } from "../arrow-keys.js";
import { svg } from "../dom.js";
import { hideTip, showTip } from "./tooltips.js";

const PREVIEW_MS = 90;

export class GridPicker {
  /** @param {import("./move-picker.js").MovePicker} picker @param {object} offer With its `grid`. */
  constructor(picker, offer) {
    Object.assign(this, offer.grid);
    this.picker = picker;
    this.pane = picker.stage.panes.get(offer.grid.pane);
    this.previews = new Map();
    const { cell } = this;
    const d = this.runs
      .map(
        ([x, y, length]) => `M${x * cell} ${y * cell}h${length * cell}v${cell}h${-length * cell}z`,
      )
      .join("");
    this.cursor = svg("rect", {
      class: "grid-cursor",
      width: cell,
      height: cell,
      visibility: "hidden",
    });
    const named = { role: "button", tabindex: 0, "aria-label": offer.label };
    const listeners = { onkeydown: (event) => this.onKey(event), onfocus: () => this.onFocus() };
    const mask = svg("path", { class: "grid-mask", d, ...named, ...listeners });
    this.element = svg("g", { class: "overlay" }, mask, this.cursor);
    this.pane.above.prepend(this.element);
  }

  remove() {
    this.leave();
    this.element.remove();
  }

  allows([x, y]) {
    return this.runs.some(([left, row, length]) => row === y && x >= left && x < left + length);
  }

  /** The square of the mask under a pointer, or null. */
  squareAt(event) {
    if (!this.pane.surface.contains(event.target)) return null;
    const { x, y } = this.pane.locate(event);
    const square = [x, y].map((value) => Math.floor(value / this.cell));
    return this.allows(square) ? square : null;
  }

  preview([x, y]) {
    const move = this.template.replace("{x}", x).replace("{y}", y);
    if (!this.previews.has(move)) this.previews.set(move, this.picker.table.preview(move));
    return this.previews.get(move);
  }

  pointAt(square) {
    if (String(square) === String(this.square)) return;
    this.leave();
    if (!square) return;
    this.square = square;
    this.cursor.setAttribute("x", square[0] * this.cell);
    this.cursor.setAttribute("y", square[1] * this.cell);
    this.cursor.removeAttribute("visibility");
    if (this.allows(square)) this.timer = setTimeout(() => this.showPreview(square), PREVIEW_MS);
  }

  async showPreview(square) {
    const offer = await this.preview(square).catch(() => null);
    if (!offer || this.square !== square || this.picker.chooser) return;
    this.picker.showOverlay(offer);
    showTip([{ title: offer.label, text: offer.preview }], this.cursor.getBoundingClientRect());
  }

  leave() {
    clearTimeout(this.timer);
    if (!this.square) return;
    this.square = null;
    this.cursor.setAttribute("visibility", "hidden");
    this.picker.showOverlay(null);
    hideTip();
  }

  /** @param {boolean} byTouch Touch has no hover preview, so the move must be confirmed. */
  async choose(square, byTouch) {
    this.pointAt(square);
    const offer = await this.preview(square);
    if (!this.element.isConnected) return;
    const confirm = byTouch || offer.confirm;
    this.picker.playOrChoose([{ ...offer, confirm }], [], this.cursor.getBoundingClientRect());
  }

  onFocus() {
    const [x, y, length] = this.runs[this.runs.length >> 1];
    if (!this.square) this.pointAt([x + (length >> 1), y]);
  }

  onKey(event) {
    const step = !event.shiftKey && ARROWS[event.key];
    const chosen = ["Enter", " "].includes(event.key) && this.square && this.allows(this.square);
    if (!step && !chosen) return;
    event.preventDefault();
    event.stopPropagation();
    if (chosen) {
      this.choose(this.square, false);
      return;
    }
    this.onFocus();
    this.pointAt(this.square.map((value, axis) => value + step[axis]));
    this.pane.zoom?.reveal(this.cursor);
  }
}
