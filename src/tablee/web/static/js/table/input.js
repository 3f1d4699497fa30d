// Mouse, finger and keyboard, as picks on the board.

import { byId } from "../dom.js";
import { ARROWS } from "../keys.js";
import { skip } from "./tempo.js";
import { ownNotes, showTip, watchPrivate, watchTips } from "./tips.js";

const DRAG_PX = 12;
/** What can be picked or pressed now. */
export const STOPS = ".can-pick[tabindex], .grid-mask, .offers [data-move]";

/** @param {import("./table.js").Table} table */
export function listen(table) {
  const { gestures, stage } = table;
  watchTips(byId("play"), (element) => gestures.notesAt(element));
  watchPrivate(stage.board);
  watchDoubleClicks(table);
  watchPointer(table);
  watchDrags(gestures, stage.board);
  watchKeys(gestures, stage);
}

/** A click that makes a move may put another move under the pointer. Its echo must not make it. */
function watchDoubleClicks(table) {
  let sentBefore;
  const judge = (event) => {
    if (event.detail > 1 && table.sent !== sentBefore) event.stopPropagation();
    else sentBefore = table.sent;
  };
  addEventListener("click", judge, true);
}

function watchPointer(table) {
  const { gestures, stage } = table;
  stage.board.addEventListener("click", (event) => {
    if (event.target.closest(".zoom-buttons")) return;
    if (table.playing && !gestures.decision) return skip(true);
    if (gestures.tryGrid(event, true)) return;
    const target = gestures.targetOf(event.target);
    if (target) return gestures.pick(target);
    if (event.target.closest("button, summary, label, input, a")) return;
    const idle = !gestures.chooser && !gestures.picks.length;
    gestures.back();
    // A finger cannot hover, so a tap that does nothing else explains.
    const explained = idle && event.pointerType === "touch" && event.target.closest("[data-tip]");
    if (explained) showTip(ownNotes(explained), explained.getBoundingClientRect(), true);
  });
  stage.board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch" && !gestures.chooser) gestures.tryGrid(event, false);
  });
  for (const type of ["pointerover", "focusin"]) {
    stage.board.addEventListener(type, ({ target }) => {
      if (gestures.chooser || gestures.grids.some((grid) => grid.square)) return;
      gestures.point(gestures.offersAt(target)[0] ?? null);
    });
  }
  stage.board.addEventListener("pointerleave", () => gestures.chooser || gestures.point(null));
}

/** With a mouse, a drag is two picks: where it starts, and where it ends. */
function watchDrags(gestures, board) {
  let drag = null;
  board.addEventListener("pointerdown", ({ pointerType, target, x, y }) => {
    const piece = pointerType === "mouse" && target.closest(".can-drag");
    drag = piece ? { piece, x, y, started: false } : null;
  });
  board.addEventListener("pointermove", ({ x, y, buttons }) => {
    if (!drag || drag.started || !buttons || Math.hypot(x - drag.x, y - drag.y) < DRAG_PX) return;
    drag.started = true;
    board.classList.add("dragging");
    gestures.pick(drag.piece);
  });
  addEventListener("pointerup", ({ target }) => {
    board.classList.remove("dragging");
    const end = drag?.started && board.contains(target) && gestures.targetOf(target);
    if (end && end.dataset.target !== drag.piece.dataset.target) gestures.pick(end);
  });
  const swallow = (event) => {
    if (drag?.started) event.stopPropagation();
    drag = null;
  };
  board.addEventListener("click", swallow, true);
}

function watchKeys(gestures, stage) {
  let byKeyboard = false;
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (event.target.closest("dialog, input, select, textarea, .side")) return;
    if (event.key === "Escape") return gestures.back();
    if (gestures.chooser || event.shiftKey || event.altKey) return;
    const target = event.target.closest(".can-pick");
    if (event.key in ARROWS) nextStop(event.target, ARROWS[event.key])?.focus();
    else if (target && ["Enter", " "].includes(event.key)) gestures.pick(target);
    else return;
    event.preventDefault();
  });
  stage.board.addEventListener("focusin", ({ target }) => byKeyboard && stage.reveal(target));
  // What had the focus may be gone: a keyboard player lands on what can be done now.
  gestures.table.addEventListener("asked", () => {
    const lost = document.activeElement === document.body;
    const stale =
      stage.board.contains(document.activeElement) &&
      !document.activeElement.matches(`${STOPS}, button`);
    if (!byKeyboard || !(lost || stale)) return;
    (stage.board.querySelector(STOPS) ?? document.querySelector(STOPS))?.focus();
  });
}

/** The nearest stop in a direction, where straying sideways counts double. */
function nextStop(from, [dx, dy]) {
  const stops = [...document.querySelectorAll(STOPS)];
  if (!stops.includes(from)) return stops[0];
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const ranked = stops.map((stop) => {
    const [there, down] = centre(stop);
    const ahead = (there - x) * dx + (down - y) * dy;
    return { stop, ahead, cost: ahead + 2 * Math.abs((there - x) * dy + (down - y) * dx) };
  });
  return ranked.filter(({ ahead }) => ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.stop;
}
