// The home page: choose a game, go back to a table, or open a record.

import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { byId, pageData } from "../dom.js";
import { readJson } from "../files.js";
import { say } from "../i18n.js";
import { openTable } from "../local-storage.js";
import { listMyTables } from "./my-tables.js";
import { openSetup } from "./setup.js";

const LARGEST_BODY = 2 ** 20;

const games = new Map(pageData("games").map((game) => [game.name, game]));

for (const startButton of document.querySelectorAll("[data-start]")) {
  const game = games.get(startButton.closest("[data-game]").dataset.game);
  startButton.addEventListener("click", () =>
    openSetup(game, startButton.dataset.start).catch(toast),
  );
}

byId("open-record").addEventListener("click", () => byId("record-file").click());
byId("record-file").addEventListener("change", async ({ target }) => {
  try {
    if (/\.zip$/i.test(target.files[0].name) || target.files[0].size > LARGEST_BODY) {
      const { id, ...credentials } = await call("POST", "/api/uploads/records", {
        body: target.files[0],
      });
      return openTable(id, { ...credentials, record: true });
    }
    const record = await readJson(target.files[0], 32);
    if (!record?.game && !record?.events) throw new Error(say("error.not_record", target.files[0]));
    const { id, host } = await call("POST", "/api/records", { body: record });
    openTable(id, { host, record: true, game: record.game });
  } catch (error) {
    toast(error);
  }
  target.value = "";
});

const wanted = games.get(new URLSearchParams(location.hash.slice(1)).get("play"));
if (wanted) openSetup(wanted, "play").catch(toast);

addEventListener("pageshow", () => listMyTables(games));
