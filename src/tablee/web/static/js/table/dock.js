// Where a panel goes: in the side column when the screen has one, else by the board.

import { byId } from "../dom.js";

/** As in table.css. */
export const wide = matchMedia("(width > 1180px)");

/** @param {HTMLElement} panel @param {HTMLElement} home Its parent on a narrow screen. */
export function dock(panel, home) {
  const place = () => (wide.matches ? byId("log").before(panel) : home.prepend(panel));
  wide.addEventListener("change", place);
  place();
}
