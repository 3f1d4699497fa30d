// On a narrow screen, the side column is a drawer over the board.

import { byId, icon } from "../dom.js";
import { wide } from "./dock.js";

/** Where it exists, it hears Escape and a phone's Back. */
let watcher;

/** @param {boolean} open Ignored where the column always shows. */
export function showDrawer(open) {
  const handle = byId("drawer");
  const opens = open && !wide.matches;
  document.body.classList.toggle("drawer-open", opens);
  handle.ariaExpanded = opens;
  handle.classList.remove("unread");
  handle.querySelector(".icon").replaceWith(icon(opens ? "close" : "log"));
  watcher?.destroy();
  watcher = opens && "CloseWatcher" in window ? new CloseWatcher() : null;
  watcher?.addEventListener("close", () => showDrawer(false));
}

export function mountDrawer() {
  byId("drawer").addEventListener("click", () =>
    showDrawer(byId("drawer").ariaExpanded !== "true"),
  );
  byId("caption").addEventListener("click", () => showDrawer(true));
}
