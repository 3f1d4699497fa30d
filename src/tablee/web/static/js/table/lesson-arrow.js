// In a lesson, an arrow stands over what to pick next.

import { byId, html, icon } from "../dom.js";
import { repeatWhileMounted } from "../page-lifetime.js";
import { FOCUS_TARGETS } from "./input.js";

// Often enough to keep up with a map that is panned.
const FOLLOW_MS = 200;

/** @param {import("./table.js").Table} table */
export function mountLessonArrow(table) {
  const arrow = html("span", { class: "pointing", hidden: true }, icon("down"));
  byId("play").append(arrow);
  const follow = () => {
    const { chooser } = table.picker;
    const target = chooser
      ? chooser.querySelector(".primary")
      : document.querySelector(FOCUS_TARGETS);
    arrow.hidden = !target;
    if (!target) return;
    const { x, y, width } = target.getBoundingClientRect();
    arrow.style.translate = `${x + width / 2}px ${y}px`;
  };
  table.addEventListener("asked", follow);
  repeatWhileMounted(follow, FOLLOW_MS);
}
