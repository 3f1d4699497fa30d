// The home page: choose a game, go back to a table, or open a record.

import { isSite } from "../addresses.js";
import { call } from "../api.js";
import { openDialog, toast } from "../dialogs.js";
import { byId, html, pageData } from "../dom.js";
import { onFileChosen, readJson } from "../files.js";
import { say } from "../i18n.js";
import { openTable } from "../navigation.js";
import { mountMyTables } from "./my-tables.js";
import { mountSavedGames } from "./saved-games.js";
import { openSetup } from "./setup.js";

const LARGEST_BODY = 2 ** 20;

async function importRecord(file) {
  if (/\.zip$/i.test(file.name) || file.size > LARGEST_BODY)
    return call("POST", "/api/uploads/records", { body: file });
  const record = await readJson(file, 32);
  if (record?.format === "tablee-saved-games") throw new Error(say("error.saved_games", file));
  if (!record?.game && !record?.events) throw new Error(say("error.not_record", file));
  return { game: record.game, ...(await call("POST", "/api/records", { body: record })) };
}

async function openRecord(file) {
  const { id, host, game, pictures_dropped: picturesDropped } = await importRecord(file);
  await openTable(id, { host, game, record: true });
  if (picturesDropped) openDialog(file.name, html("p", {}, say("site.no_pictures")));
}

export function mount() {
  const games = new Map(pageData("games").map((game) => [game.name, game]));
  for (const startButton of document.querySelectorAll("[data-start]")) {
    const game = games.get(startButton.closest("[data-game]").dataset.game);
    startButton.addEventListener("click", () =>
      openSetup(game, startButton.dataset.start).catch(toast),
    );
  }
  byId("open-record").addEventListener("click", () => byId("record-file").click());
  onFileChosen(byId("record-file"), openRecord);
  mountMyTables(games);
  if (isSite) mountSavedGames();
  const wanted = games.get(new URLSearchParams(location.hash.slice(1)).get("play"));
  if (wanted) openSetup(wanted, "play").catch(toast);
  document.querySelector("[data-pressed]")?.click();
}
