// How long things take on screen: the player's pace, their wish for no motion, and skipping.

import { settings } from "../memory.js";

const LONGEST_FRAME_MS = 100;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let skipping = false;
const waiting = new Set();

/** @param {number} ms At the usual pace. */
export const paced = (ms) => (skipping || document.hidden ? 0 : ms * settings.pace);

export const motionAllowed = () => !calm.matches && paced(1) > 0;

/** @param {number} ms At the usual pace. */
export function pause(ms) {
  if (!paced(ms)) return Promise.resolve();
  return new Promise((resolve) => {
    const done = () => {
      waiting.delete(done);
      resolve();
    };
    waiting.add(done);
    setTimeout(done, paced(ms));
  });
}

/** Until what has just changed is on the screen. A hidden page paints nothing. */
export function painted() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

/** While on, all that waits to be shown is shown at once. @param {boolean} on */
export function skip(on) {
  skipping = on;
  if (on) for (const done of waiting) done();
}
