// The direction of each arrow key.

/** @type {Record<string, [number, number]>} By `event.key`: a step right, and a step down. */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
