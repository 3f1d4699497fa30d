// The end of a game: who won and how, and what to do next. Also the game's own buttons.

import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { download } from "../files.js";
import { openTable } from "../memory.js";
import { say } from "../words.js";
import { startReplay } from "./replay.js";
import { startReview } from "./review.js";

export async function downloadRecord(table) {
  const record = await table.link.request("GET", "/archive").catch(toast);
  const ending = record instanceof Blob ? "zip" : "json";
  if (record) download(`${table.body.game}-${table.id}.${ending}`, record);
}

async function rematch(table) {
  const { tokens, host } = table.keys;
  const request = { token: tokens[0] ?? host };
  const id =
    table.body.rematch ?? (await call("POST", `/api/tables/${table.id}/rematch`, request)).id;
  openTable(id, { tokens, host, game: table.body.game });
}

function rematchButton(table) {
  const { tokens, host } = table.keys;
  if (table.keys.record || (!tokens.length && !host && !table.body.rematch)) return null;
  const label = say(table.body.rematch ? "ending.join_rematch" : "ending.rematch");
  return button(label, () => rematch(table).catch(toast), {
    class: "primary",
    "data-rematch": true,
  });
}

/** @param {import("./table.js").Table} table */
export function mountEnding(table) {
  const sheet = byId("ending");
  const bar = html("div", { class: "orders" });
  byId("actions").append(bar);
  let dismissed = false;
  let drawn;

  const dismiss = (away) => {
    dismissed = away;
    draw();
  };
  const draw = () => {
    const { scene, status } = table.body;
    const { orders = [] } = scene;
    // A record may stop before the game's end.
    const ending = scene.ending ?? (status === "over" && { title: say("ending.unfinished") });
    const state = JSON.stringify([orders, ending, dismissed, table.replaying, table.body.rematch]);
    if (state === drawn) return;
    drawn = state;
    const buttons = orders.map(({ label, command, tip }) =>
      button(label, () => table.command(command), { "data-tip": tip, "data-command": command }),
    );
    sheet.hidden = !ending || dismissed || Boolean(table.replaying);
    bar.hidden = Boolean(table.replaying);
    if (!ending) return fill(bar, buttons);
    fill(
      bar,
      dismissed && [button(say("ending.result"), () => dismiss(false)), rematchButton(table)],
    );
    fill(
      sheet,
      html("h2", {}, ending.title),
      ending.text && html("p", {}, ending.text),
      ending.quote && html("blockquote", {}, ending.quote),
      buttons.length > 0 && html("div", { class: "buttons" }, buttons),
      html(
        "div",
        { class: "buttons next" },
        rematchButton(table),
        table.reviewed &&
          button(say("ending.review"), () => startReview(table), { "data-review": true }),
        button(say("ending.replay"), () => startReplay(table), { "data-replay": true }),
        button(say("ending.record"), () => downloadRecord(table), { "data-record": true }),
      ),
      iconButton("close", say("ending.board"), () => dismiss(true), { class: "tool close" }),
    );
  };
  table.addEventListener("update", draw);
}
