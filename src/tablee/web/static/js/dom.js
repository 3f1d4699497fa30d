// Build elements. A string is always text, never markup.

import { assetUrl } from "./addresses.js";

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | number | null | undefined | false | Child[]} Child */
/** @typedef {Record<string, unknown>} Attributes `onclick` and its like add listeners. */

/** @param {Element} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, children);
}

/** Replace an element's children. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {Attributes} more */
export function button(label, onclick, more = {}) {
  return html("button", { type: "button", onclick, ...more }, label);
}

/** @param {string} name @param {string} label @param {(event: Event) => unknown} onclick */
export function iconButton(name, label, onclick, more = {}) {
  return button(icon(name), onclick, { class: "tool", "aria-label": label, title: label, ...more });
}

/** @param {string} name One of icons.svg. */
export function icon(name) {
  const use = svg("use", { href: assetUrl(`/static/icons.svg#${name}`) });
  return svg("svg", { class: "icon", "aria-hidden": "true" }, use);
}

/** @param {[unknown, string][]} choices Values with their labels. @param {unknown} chosen */
export function select(choices, chosen, attributes = {}) {
  const options = choices.map(([value, label]) =>
    html("option", { value: String(value), selected: value === chosen }, label),
  );
  return html("select", attributes, options);
}

/** A seat's colour, with its number so that colour is not the only sign. */
export function seatMark(seat, colour) {
  const mark = html("span", { class: "seat-mark", "aria-hidden": "true" }, seat + 1);
  mark.style.setProperty("--seat", colour);
  return mark;
}

/** @param {string} id @returns {HTMLElement} */
export const byId = (id) => document.getElementById(id);

/** JSON that the server put in the page. @param {string} id */
export const pageData = (id) => JSON.parse(byId(id).textContent);
