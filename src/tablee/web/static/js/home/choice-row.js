// @ts-check
// A row of buttons to choose from, with its name.

import { button, fill, html } from "../dom.js";

/** @typedef {{id: string, content: import("../dom.js").Child, marks?: object}} Choice */

export class ChoiceRow {
  /** @param {string} name Each button has `data-NAME`. @param {(id: string) => void} choose */
  constructor(name, choose) {
    this.name = name;
    this.choose = choose;
    this.element = html("div", { class: `choices ${name}-choices`, role: "group" });
    this.drawn = "";
  }

  /**
   * The buttons are kept while the choices are the same, and so is the focus.
   * @param {string} label @param {Choice[]} choices @param {string[]} chosen
   */
  show(label, choices, chosen) {
    const [key, ids] = [`data-${this.name}`, choices.map(({ id }) => id).join()];
    const draw = (/** @type {Choice} */ { id, content, marks }) =>
      button(content, () => this.choose(id), { [key]: id, ...marks });
    if (ids !== this.drawn) fill(this.element, choices.map(draw));
    this.drawn = ids;
    this.element.setAttribute("aria-label", label);
    for (const each of this.element.children)
      each.setAttribute("aria-pressed", String(chosen.includes(String(each.getAttribute(key)))));
  }
}
