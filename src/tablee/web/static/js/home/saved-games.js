// @ts-check
// On the static site: save all of a person's games in one file, and restore them from it.

import { call } from "../api.js";
import { openDialog, toast } from "../dialogs.js";
import { byId, html } from "../dom.js";
import { download, onFileChosen } from "../files.js";
import { say } from "../i18n.js";

const OUTCOMES = ["added", "extended", "copied", "kept", "skipped"];

async function saveAll() {
  const day = new Date().toISOString().slice(0, 10);
  download(`tablee-games-${day}`, await call("GET", "/api/saved-games"));
}

/** @param {File} file */
export async function restoreAll(file) {
  const counts = await call("POST", "/api/saved-games", { body: file });
  const lines = OUTCOMES.filter((outcome) => counts[outcome] > 0).map((outcome) =>
    say(`site.restored.${outcome}`, { n: counts[outcome] }),
  );
  navigator.storage?.persist?.().catch(() => {});
  openDialog(
    say("site.restored.title"),
    (lines.length ? lines : [say("site.restored.none")]).map((line) => html("p", {}, line)),
  );
}

export function mountSavedGames() {
  byId("save-all").addEventListener("click", () => saveAll().catch(toast));
  byId("restore-all").addEventListener("click", () => byId("saved-games-file").click());
  onFileChosen(byId("saved-games-file"), restoreAll);
}
