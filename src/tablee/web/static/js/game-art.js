// @ts-check
// Put a game's art in the page, so that `<use>` can show its pieces.

import { assetUrl } from "./addresses.js";
import { html, svg } from "./dom.js";

const REFERENCED_DEFINITIONS =
  "linearGradient, radialGradient, pattern, clipPath, mask, filter, marker";

/** @param {string} path @returns {Promise<Element>} */
export async function fetchArt(path) {
  const text = await (await fetch(assetUrl(path))).text();
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

/**
 * The art goes in a hidden element, or the browser would restyle its thousands of nodes whenever a
 * dialog opens. `<use>` works from there, but gradients, masks and filters do not: they are moved.
 * @param {Element} art @param {Element} holder An `<svg>` of the page that is not hidden.
 */
export function insertArt(art, holder) {
  holder.append(svg("defs", {}, [...art.querySelectorAll(REFERENCED_DEFINITIONS)]));
  holder.after(html("div", { hidden: true }, art));
}
