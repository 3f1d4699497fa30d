// @ts-check
// Put a review or a puzzle beside the board, so that both show on any screen.

import { byId, html } from "../dom.js";
import { dockPanel } from "./side-panel.js";

/**
 * A game is laid out for a whole phone. Where the panel leaves less, the board keeps that layout,
 * and scrolls behind a window.
 * @param {HTMLElement} panel @param {AbortSignal} signal Once it is aborted, the panel is removed.
 */
export function dockBesideBoard(panel, signal) {
  const stage = byId("stage");
  const frame = html("div", { class: "stage-window", tabindex: 0 });
  stage.replaceWith(frame);
  frame.append(stage);
  dockPanel(panel, byId("play"), signal);
  signal.addEventListener("abort", () => {
    panel.remove();
    frame.replaceWith(stage);
  });
}

/** Centre this band of the stage in its window. @param {number} top @param {number} bottom */
export function scrollStageTo(top, bottom) {
  const frame = /** @type {HTMLElement} */ (byId("stage").parentElement);
  frame.scrollTop = (top + bottom - frame.clientHeight) / 2;
}
