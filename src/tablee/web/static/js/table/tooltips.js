// Tooltips on hover, focus or long press.

import { byId, fill, html } from "../dom.js";
import { pageSignal } from "../page-lifetime.js";
import { positionPopover } from "./popover-position.js";

const HOVER_MS = 280;
const PRESS_MS = 450;
const [LINGER_MS, LETTER_MS] = [2000, 45];
const EXPLAINED = "[data-tip], [data-target]";

/** @typedef {{title?: string, text?: string, refusal?: boolean}} Note */

let timer = 0;

/** @param {Note[]} notes @param {DOMRect} anchor @param {boolean} autoHide */
export function showTip(notes, anchor, autoHide = false) {
  hideTip();
  if (!notes.length) return;
  // Leave out a refusal whose text is already in another note.
  const repeats = (note) =>
    note.refusal && notes.some((each) => each.title && each.text === note.text);
  const parts = notes
    .filter((note) => !repeats(note))
    .map(({ title, text, refusal }) =>
      html("p", { class: refusal && "refusal" }, title && html("strong", {}, title), text),
    );
  fill(byId("tip"), parts).hidden = false;
  positionPopover(byId("tip"), anchor, true);
  if (autoHide) timer = setTimeout(hideTip, LINGER_MS + LETTER_MS * byId("tip").textContent.length);
}

export function hideTip() {
  clearTimeout(timer);
  fill(byId("tip")).hidden = true;
}

/** The notes in an element's `data-tip`. @param {Element} element @returns {Note[]} */
export function tooltipNotes(element) {
  const tip = element.closest("[data-tip]")?.dataset.tip;
  if (!tip) return [];
  const [first, ...rest] = tip.split("\n");
  return [rest.length ? { title: first, text: rest.join("\n") } : { text: first }];
}

/** @param {HTMLElement} root @param {(element: Element) => Note[]} moveNotes */
export function watchTips(root, moveNotes) {
  let pressed = null;
  let hovered = null;
  const explain = (element, autoHide) => {
    if (!element.isConnected || document.querySelector(".chooser, .peeking")) return;
    showTip(
      [...moveNotes(element), ...tooltipNotes(element)],
      element.getBoundingClientRect(),
      autoHide,
    );
  };
  const later = (action, ms) => {
    hideTip();
    timer = setTimeout(action, ms);
  };
  root.addEventListener("pointerover", ({ target, pointerType }) => {
    const element = target.closest(EXPLAINED);
    if (pointerType === "touch" || element === hovered) return;
    hovered = element;
    later(() => element && explain(element), HOVER_MS);
  });
  root.addEventListener("pointerleave", ({ pointerType }) => {
    hovered = null;
    if (pointerType !== "touch") hideTip();
  });
  root.addEventListener("focusin", ({ target }) => {
    if (target.matches(":focus-visible") && target.closest(EXPLAINED)) explain(target);
  });
  root.addEventListener("focusout", hideTip);
  root.addEventListener("pointerdown", (event) => {
    const element = event.pointerType === "touch" && event.target.closest(EXPLAINED);
    pressed = element && { x: event.x, y: event.y, long: false };
    later(() => {
      if (!pressed) return;
      pressed.long = true;
      explain(element, true);
    }, PRESS_MS);
  });
  root.addEventListener("pointermove", ({ x, y }) => {
    if (pressed && !pressed.long && Math.hypot(x - pressed.x, y - pressed.y) > 10) pressed = null;
  });
  root.addEventListener("pointerup", () => {
    if (!pressed?.long) pressed = null;
  });
  // A long press only shows a tooltip: it must not click, or open the context menu.
  const ignoreClick = (event) => {
    if (pressed?.long) event.stopPropagation();
    pressed = null;
  };
  root.addEventListener("click", ignoreClick, true);
  root.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  addEventListener("keydown", ({ key }) => key === "Escape" && hideTip(), { signal: pageSignal });
  pageSignal.addEventListener("abort", hideTip);
}
