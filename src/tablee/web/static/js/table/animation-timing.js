// Animation timing: the pace setting, reduced motion, and skipping.

import { settings } from "../local-storage.js";
import { whileMounted } from "../page-lifetime.js";

const LONGEST_FRAME_MS = 100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let skipping = false;
const waiting = new Set();

/** @param {number} ms At the usual pace. */
export const scaledMs = (ms) => (skipping || document.hidden ? 0 : ms * settings.pace);

export const motionAllowed = () => !reducedMotion.matches && scaledMs(1) > 0;

/** @param {number} ms At the usual pace. */
export function pause(ms) {
  if (!scaledMs(ms)) return Promise.resolve();
  const elapsed = new Promise((resolve) => {
    const done = () => {
      waiting.delete(done);
      resolve();
    };
    waiting.add(done);
    setTimeout(done, scaledMs(ms));
  });
  return whileMounted(elapsed);
}

/** Resolves after the next paint, or after a timeout since a hidden page never paints. */
export function nextPaint() {
  const painted = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
  return whileMounted(painted);
}

/** While on, animations and pauses take no time. @param {boolean} on */
export function setSkipping(on) {
  skipping = on;
  if (on) for (const done of waiting) done();
}
