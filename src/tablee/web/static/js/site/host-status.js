// @ts-check
// The banner that says how Python is doing: a progress bar while someone waits, or why it failed.

import { host } from "../../../browser/host.js";
import { button, html } from "../dom.js";
import { say } from "../i18n.js";

/** The signals of the pages that wait for Python, one for each request. @type {AbortSignal[]} */
let waiting = [];
let wasReady = false;
/** What the banner says now. */
let shown = "";

/**
 * Resolves once Python runs. A failure does not reject: the banner offers to try again.
 * @param {AbortSignal} [signal] The signal of the page that waits, or none to show no progress.
 * @returns {Promise<void>}
 */
export async function waitUntilReady(signal) {
  if (host.state === "ready") return;
  if (signal) {
    waiting.push(signal);
    host.start();
    drawStatus();
  }
  do await new Promise((resolve) => host.addEventListener("state", resolve, { once: true }));
  while (String(host.state) !== "ready");
}

function currentMessage() {
  if (host.state === "failed") return say(`site.${host.failure}`);
  if (host.state === "ready") return "";
  if (wasReady) return say("site.restarting");
  return waiting.some((signal) => !signal.aborted) ? say("site.loading") : "";
}

export function drawStatus() {
  const message = currentMessage();
  const old = document.getElementById("host-status");
  if (old && message === shown) return;
  old?.remove();
  shown = message;
  if (!message) return;
  const failed = host.state === "failed";
  const banner = html(
    "div",
    { id: "host-status", class: "host-status", role: failed ? "alert" : "status" },
    html("p", {}, message),
    !failed && html("progress", { value: host.progress, "aria-label": message }),
    failed && host.failure !== "unsupported" && button(say("table.retry"), () => host.start()),
  );
  document.body.append(banner);
}

host.addEventListener("state", () => {
  if (host.state === "ready") [waiting, wasReady] = [[], true];
  drawStatus();
});
host.addEventListener("progress", () =>
  document.querySelector("#host-status progress")?.setAttribute("value", String(host.progress)),
);
