// Render a scene's panes and layers, changing as little of the DOM as possible.

import { html, svg } from "../dom.js";
import { motionAllowed, scaledMs } from "./animation-timing.js";
import { morph } from "./morph.js";
import { pointAtRule } from "./rule-links.js";
import { Zoom } from "./zoom.js";

const MOVE_MS = 380;
const PLACE = /^translate\((\S+) (\S+)\)$/;

/** An element's `translate` attribute as a CSS transform, or null. @param {Element} element */
export function placeOf(element) {
  const found = PLACE.exec(element.getAttribute("transform"));
  return found && `translate(${found[1]}px, ${found[2]}px)`;
}

class Pane {
  constructor({ id, label, size, zoom }) {
    this.shape = Pane.shapeOf({ size, zoom });
    this.drawn = Boolean(size);
    this.layers = this.group("layers");
    this.above = this.group("above");
    this.surface = size
      ? svg("svg", { class: "surface", viewBox: `0 0 ${size.join(" ")}` }, this.layers, this.above)
      : html("div", { class: "surface" }, this.layers, this.above);
    const attributes = { class: size ? "pane drawn" : "pane flowing", "data-pane": id };
    this.element = html("section", { ...attributes, "aria-label": label }, this.surface);
    if (size) this.element.style.setProperty("--aspect", size[0] / size[1]);
    this.zoom = size && zoom ? new Zoom(this.element, this.surface, size) : null;
  }

  static shapeOf = ({ size, zoom }) => `${size} ${zoom}`;

  group(className) {
    return this.drawn ? svg("g", { class: className }) : html("div", { class: className });
  }

  /** Put markup above the layers. @returns {Element} To be removed by the caller. */
  overlay(markup, className = "overlay") {
    const group = this.group(className);
    group.innerHTML = markup;
    this.above.append(group);
    return group;
  }

  /** A point of the screen, in the pane's units. */
  locate({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.surface.getScreenCTM().inverse());
  }

  render(layers) {
    const old = new Map([...this.layers.children].map((layer) => [layer.dataset.layer, layer]));
    layers.forEach(({ id, hash, markup }, index) => {
      const layer = old.get(id) ?? this.group("layer");
      old.delete(id);
      if (layer.dataset.hash !== hash) morph(layer, markup);
      Object.assign(layer.dataset, { layer: id, hash });
      const there = this.layers.children[index];
      if (there !== layer) this.layers.insertBefore(layer, there ?? null);
    });
    for (const layer of old.values()) layer.remove();
  }
}

export class BoardRenderer {
  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    /** @type {Map<string, Pane>} */
    this.panes = new Map();
  }

  /** @param {{panes: object[]}} scene @param {boolean} animated Whether changes glide and fade. */
  render(scene, animated = true) {
    const moving = animated && motionAllowed() && this.panes.size > 0;
    const before = moving && new Map(this.pieces().map((piece) => [piece.id, placeOf(piece)]));
    const panes = new Map();
    for (const wanted of scene.panes) {
      const old = this.panes.get(wanted.id);
      const pane = old?.shape === Pane.shapeOf(wanted) ? old : new Pane(wanted);
      pane.render(wanted.layers);
      panes.set(wanted.id, pane);
    }
    this.panes = panes;
    const elements = [...panes.values()].map((pane) => pane.element);
    const shown = [...this.board.children];
    if (shown.length !== elements.length || shown.some((each, index) => each !== elements[index])) {
      this.board.replaceChildren(...elements);
      this.board.style.setProperty("--others", Math.max(1, elements.length - 1));
    }
    for (const link of this.board.querySelectorAll("a[data-rule]"))
      pointAtRule(link, link.dataset.rule);
    for (const pane of panes.values()) pane.zoom?.follow();
    if (moving) for (const piece of this.pieces()) this.animatePiece(piece, before);
  }

  pieces() {
    return [...this.board.querySelectorAll(".layer g[id]")];
  }

  animatePiece(piece, before) {
    const [from, to] = [before.get(piece.id), placeOf(piece)];
    const timing = { duration: scaledMs(MOVE_MS), easing: "ease-in-out" };
    if (!before.has(piece.id)) piece.animate([{ opacity: 0, offset: 0 }], timing);
    else if (from && to && from !== to) piece.animate({ transform: [from, to] }, timing);
  }

  /** Find an element that a cue will change, and mark its layer to be redrawn by the next scene. */
  elementForCue(id) {
    const element = this.board.querySelector(`[id="${CSS.escape(id)}"]`);
    delete element?.closest(".layer")?.dataset.hash;
    return element;
  }

  /** Pan a pane that zooms, so that this element shows. */
  reveal(element) {
    this.panes.get(element.closest(".pane")?.dataset.pane)?.zoom?.reveal(element);
  }
}
