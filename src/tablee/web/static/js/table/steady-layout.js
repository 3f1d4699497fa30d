// @ts-check
// Keep the board where it is while the prompt and the buttons round it change.

import { byId } from "../dom.js";

/** While on, they keep their present heights. Call it before changing them. @param {boolean} on */
export function holdLayout(on) {
  const play = byId("play");
  if (on === play.classList.contains("steady")) return;
  const parts = /** @type {NodeListOf<HTMLElement>} */ (play.querySelectorAll(".asking, .actions"));
  const heights = [...parts].map((part) => part.getBoundingClientRect().height);
  parts.forEach((part, index) => {
    part.style.height = on ? `${heights[index]}px` : "";
  });
  play.classList.toggle("steady", on);
}
