// Dock a panel in the side column on a wide screen, and by the board on a narrow one.

import { byId } from "../dom.js";
import { pageSignal } from "../page-lifetime.js";

/** As in table.css. */
export const wide = matchMedia("(width > 1180px)");

/**
 * @param {HTMLElement} panel @param {HTMLElement} home Its parent on a narrow screen.
 * @param {AbortSignal} signal Aborted once the panel is removed for good.
 */
export function dockPanel(panel, home, signal = pageSignal) {
  const place = () => (wide.matches ? byId("log").before(panel) : home.prepend(panel));
  wide.addEventListener("change", place, { signal });
  place();
}
