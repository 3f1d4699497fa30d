// A plan on screen: zoom, pan, and the mouse, fingers or keyboard handed to the tool in use.

import { ARROWS } from "/static/js/arrow-keys.js";
import { fill, html, iconButton, svg } from "/static/js/dom.js";
import { box, CELL, PlanDrawing } from "./plan-drawing.js";
import { clamp } from "./plan-geometry.js";
import { say } from "./store.js";

/** Pixels per square: the maximum zoom, and the size below which grid and captions are hidden. */
const [MAX_SQUARE_PX, DETAIL_MIN_PX] = [400, 14];

/**
 * @typedef {{point: number[], square: number[], free: boolean}} Spot
 *   In squares. `free` is true while Alt is held, which turns snapping off.
 * @typedef {object} Tool
 * @property {(spot: Spot) => unknown} down False leaves the drag to pan the plan.
 * @property {(spot: Spot) => void} [drag]
 * @property {(spot: Spot) => void} [up]
 * @property {(spot: Spot) => void} [hover]
 */

export class PlanView {
  constructor() {
    this.drawing = new PlanDrawing();
    [this.marks, this.sketch, this.cursor] = [svg("g"), svg("g"), svg("g")];
    const aria = { tabindex: 0, role: "application", "aria-label": say("plan.label") };
    this.svg = svg("svg", aria, this.drawing.element, this.marks, this.cursor, this.sketch);
    this.hint = html("p", { class: "hint", role: "status" });
    this.place = html("span", { class: "where" });
    const zooms = html(
      "div",
      { class: "zooms" },
      this.place,
      iconButton("minus", say("plan.out"), () => this.zoom(1 / 1.5)),
      iconButton("plus", say("plan.in"), () => this.zoom(1.5)),
      iconButton("fit", say("plan.fit"), () => this.fit()),
    );
    this.element = html("div", { class: "stage plan" }, this.hint, this.svg, zooms);
    this.pointers = new Map();
    this.square = [0, 0];
    this.listen();
    new ResizeObserver(() => (this.moved ? this.updateViewBox() : this.fit())).observe(this.svg);
  }

  draw(scene = this.scene) {
    this.scene = scene;
    this.drawing.draw(scene);
    const size = `${scene.plan.width} ${scene.plan.height}`;
    if (size !== this.size) this.fit();
    this.size = size;
  }

  /** @param {Tool} tool @param {import("/static/js/dom.js").Child} hint */
  use(tool, hint) {
    this.tool = tool;
    fill(this.hint, hint);
    fill(this.sketch);
  }

  /** Pixels a square at which all of the plan shows. */
  get fitScale() {
    const { width, height } = this.scene.plan;
    return 0.96 * Math.min(this.svg.clientWidth / width, this.svg.clientHeight / height);
  }

  fit() {
    this.centre = [this.scene.plan.width / 2, this.scene.plan.height / 2];
    this.pixels = this.fitScale;
    this.moved = false;
    this.updateViewBox();
  }

  updateViewBox() {
    if (!this.pixels || !this.svg.clientWidth) return;
    const { width, height } = this.scene.plan;
    this.centre = [clamp(this.centre[0], 0, width), clamp(this.centre[1], 0, height)];
    const size = [this.svg.clientWidth, this.svg.clientHeight].map((side) => side / this.pixels);
    const corner = this.centre.map((value, axis) => value - size[axis] / 2);
    this.svg.setAttribute("viewBox", [...corner, ...size].map((each) => each * CELL).join(" "));
    this.svg.classList.toggle("far", this.pixels < DETAIL_MIN_PX);
    this.svg.style.setProperty("--lettering", CELL / this.pixels);
  }

  zoom(factor, about = this.centre) {
    const pixels = clamp(
      this.pixels * factor,
      this.fitScale / 2,
      Math.max(MAX_SQUARE_PX, this.fitScale),
    );
    const kept = this.pixels / pixels;
    this.centre = this.centre.map((value, axis) => about[axis] + (value - about[axis]) * kept);
    Object.assign(this, { pixels, moved: true }).updateViewBox();
  }

  pan(dx, dy) {
    this.centre = [this.centre[0] - dx / this.pixels, this.centre[1] - dy / this.pixels];
    this.moved = true;
    this.updateViewBox();
  }

  /** @returns {Spot} */
  spot({ clientX, clientY, altKey }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM().inverse(),
    );
    return this.spotAt([x / CELL, y / CELL], altKey);
  }

  spotAt(place, free = false) {
    const sides = [this.scene.plan.width, this.scene.plan.height];
    const point = place.map((value, axis) => clamp(value, 0, sides[axis]));
    this.square = point.map((value, axis) => Math.min(Math.floor(value), sides[axis] - 1));
    if (this.place.textContent !== this.square.join(", ")) {
      this.place.textContent = this.square.join(", ");
      fill(this.cursor, box([...this.square, 1, 1], { class: "cursor" }));
    }
    return { point, square: [...this.square], free };
  }

  listen() {
    const on = (type, listener) => this.svg.addEventListener(type, listener, { passive: false });
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, this.spot(event).point);
    });
    on("pointerdown", (event) => {
      this.svg.setPointerCapture(event.pointerId);
      this.pointers.set(event.pointerId, event);
      const alone = event.button === 0 && this.pointers.size === 1;
      // Delay a touch, because a second finger may follow to pinch.
      this.waiting = alone && event.pointerType === "touch" && event;
      if (alone && !this.waiting) this.press(event);
    });
    on("pointermove", (event) => this.move(event));
    for (const type of ["pointerup", "pointercancel"]) {
      on(type, (event) => {
        if (this.waiting && type === "pointerup") this.press(this.waiting);
        // A `pointercancel` has no coordinates, so end the stroke at the last known position.
        const end = type === "pointerup" ? event : this.pointers.get(event.pointerId);
        this.pointers.delete(event.pointerId);
        const { draggingTool } = this;
        this.draggingTool = this.waiting = null;
        draggingTool?.up?.(this.spot(end ?? event));
      });
    }
    on("keydown", (event) => this.key(event));
  }

  press(event) {
    const { tool } = this;
    this.waiting = null;
    this.draggingTool = tool.down(this.spot(event)) !== false && tool;
  }

  move(event) {
    const last = this.pointers.get(event.pointerId);
    const gap = (one, other) =>
      Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (!last) {
      // Finding the spot also moves the cursor, whatever the tool.
      const spot = this.spot(event);
      return this.tool?.hover?.(spot);
    }
    if (this.waiting && gap(event, this.waiting) < 8) return;
    if (this.waiting) this.press(this.waiting);
    this.pointers.set(event.pointerId, event);
    if (this.draggingTool) return this.draggingTool.drag?.(this.spot(event));
    const other = [...this.pointers.values()].find((each) => each !== event);
    const share = this.pointers.size;
    this.pan((event.clientX - last.clientX) / share, (event.clientY - last.clientY) / share);
    if (other) this.zoom(gap(event, other) / (gap(last, other) || 1));
  }

  /** Arrows move a cursor, Enter clicks, and Space starts and ends a drag. */
  key(event) {
    const step = ARROWS[event.key];
    if (!step && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    const spot = this.spotAt(this.square.map((value, axis) => value + 0.5 + (step?.[axis] ?? 0)));
    const { tool, draggingTool } = this;
    if (step) {
      if (this.moved) Object.assign(this, { centre: spot.point }).updateViewBox();
      if (draggingTool) draggingTool.drag?.(spot);
      return;
    }
    const started = draggingTool || (tool.down(spot) !== false && tool);
    this.draggingTool = !draggingTool && event.key === " " && started;
    if (started && !this.draggingTool) started.up?.(spot);
    this.svg.focus();
  }
}
