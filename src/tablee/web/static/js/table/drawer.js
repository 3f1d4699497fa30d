// On a narrow screen, the side column is a drawer over the board.

import { byId, icon } from "../dom.js";
import { pageSignal } from "../page-lifetime.js";
import { wide } from "./side-panel.js";

/** A CloseWatcher, where supported: Escape or a phone's Back button closes the drawer. */
let watcher;

/** @param {boolean} open Ignored where the column always shows. */
export function showDrawer(open) {
  const toggle = byId("drawer");
  const opens = open && !wide.matches;
  document.body.classList.toggle("drawer-open", opens);
  toggle.ariaExpanded = opens;
  toggle.classList.remove("unread");
  toggle.querySelector(".icon").replaceWith(icon(opens ? "close" : "log"));
  watcher?.destroy();
  watcher = opens && "CloseWatcher" in window ? new CloseWatcher() : null;
  watcher?.addEventListener("close", () => showDrawer(false));
}

export function mountDrawer() {
  pageSignal.addEventListener("abort", () => watcher?.destroy());
  byId("drawer").addEventListener("click", () =>
    showDrawer(byId("drawer").ariaExpanded !== "true"),
  );
  byId("caption").addEventListener("click", () => showDrawer(true));
}
