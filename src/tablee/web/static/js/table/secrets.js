// @ts-check
// A seat's secrets on a shared screen: shown only while it presses for them.

import { byId, html } from "../dom.js";
import { pageSignal } from "../page-lifetime.js";
import { hideTip } from "./tooltips.js";

const PRESSABLE = ".shared-screen :is(.private, .peek)";

/** A body with its private scene and offers in place of those that all may see. @param {any} body */
export function privateBody(body) {
  /** @type {Map<string, string>} */
  const known = new Map();
  for (const pane of body.scene.panes)
    for (const { hash, markup } of pane.layers) known.set(hash, markup);
  for (const pane of body.private.scene.panes)
    for (const layer of pane.layers) layer.markup ??= known.get(layer.hash);
  return { ...body, ...body.private };
}

/** @param {any} table */
export function mountSecrets(table) {
  const hold = html("button", { type: "button", class: "peek", hidden: true });
  byId("actions").append(hold);
  table.addEventListener("update", () => {
    hold.toggleAttribute("hidden", !table.body.private || Boolean(table.replaying));
    hold.textContent = table.body.private?.hold ?? "";
  });
  watchPresses(table);
}

/** Secrets show while a finger, a button or a key is down. @param {any} table */
function watchPresses(table) {
  const play = byId("play");
  /** @type {Element | null} */
  let pressed = null;
  /** @type {Element | null} */
  let chooser = null;
  const pressable = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest(PRESSABLE) : null;
  const press = (/** @type {Event} */ event) => {
    if (pressed) return;
    pressed = pressable(event);
    if (!pressed) return;
    chooser = table.picker.chooser;
    table.peek(true);
    pressed.classList.add("pressed");
  };
  const release = () => {
    if (!pressed) return;
    pressed.classList.remove("pressed");
    pressed = null;
    // What was opened during the press was written from the secret.
    if (table.picker.chooser !== chooser) table.picker.closeChooser();
    hideTip();
    table.peek(false);
  };
  play.addEventListener("pointerdown", press);
  play.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && press(event));
  // A press is not a pick, and does not cancel one.
  play.addEventListener("click", (event) => pressable(event) && event.stopPropagation(), true);
  play.addEventListener("contextmenu", (event) => pressable(event) && event.preventDefault());
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"])
    addEventListener(type, release, { signal: pageSignal });
}
