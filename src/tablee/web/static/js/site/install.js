// @ts-check
// The home page's lines about the site as an app: whether it works offline, and installing it.

import { host } from "../../../browser/host.js";

/** The browser's offer to install the site, if it has made one. @type {any} */
let installPrompt = null;

export function mountInstall() {
  document.getElementById("install")?.addEventListener("click", () => {
    installPrompt.prompt();
    installPrompt = null;
    draw();
  });
  draw();
}

function draw() {
  document.getElementById("install")?.toggleAttribute("hidden", !installPrompt);
  document.getElementById("offline-ready")?.toggleAttribute("hidden", !host.offline);
}

host.addEventListener("offline-ready", draw);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt = event;
  draw();
});
