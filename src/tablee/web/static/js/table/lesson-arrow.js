// In a lesson, an arrow stands over what to pick next.

import { byId, html, icon } from "../dom.js";
import { repeatWhileMounted } from "../page-lifetime.js";
import { FOCUS_TARGETS } from "./input.js";

// Often enough to keep up with a map that is panned.
const FOLLOW_MS = 200;
const ARROW_PX = 28;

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
    const { x, y, width, height } = target.getBoundingClientRect();
    const names = [...(target.ownerSVGElement?.querySelectorAll("text") ?? [])];
    const boxes = names.map((name) => name.getBoundingClientRect());
    const hidesNothing = ([left, top]) =>
      boxes.every(
        (box) =>
          box.right < left - ARROW_PX / 2 ||
          box.left > left + ARROW_PX / 2 ||
          box.top > top ||
          box.bottom < top - ARROW_PX,
      );
    const spots = [0, 0.2, 0.4].flatMap((down) =>
      [0.5, 0.35, 0.65].map((across) => [x + width * across, y + height * down]),
    );
    const [left, top] = spots.find(hidesNothing) ?? spots[0];
    arrow.style.translate = `${left}px ${top}px`;
  };
  table.addEventListener("asked", follow);
  repeatWhileMounted(follow, FOLLOW_MS);
}
