// The table's menu: settings, links to share, and leaving the game.

import { call } from "../api.js";
import { ask, openDialog, toast } from "../dialogs.js";
import { button, byId, html } from "../dom.js";
import { forget, keysFragment } from "../memory.js";
import { say } from "../words.js";
import { downloadRecord } from "./ending.js";
import { reinvite } from "./lobby.js";
import { preferences } from "./preferences.js";
import { shareLink, tableUrl } from "./sharing.js";

/** Each is a label, what it does, and the question to ask first, if any. */
function deeds(table) {
  const { id, keys, body } = table;
  const me = body.players[body.seat];
  const share = (key, fragment) => () =>
    shareLink(say(key), say(`${key}_help`), tableUrl(id, fragment));
  const invite = (seat, player) => async () =>
    shareLink(say("lobby.link", player), say("menu.reinvite_help"), await reinvite(table, seat));
  const remove = async () => {
    await call("DELETE", `/api/tables/${id}`, { token: keys.host });
    forget(id);
    location.assign("/");
  };
  const guests = [...body.players.entries()].filter(
    ([seat, player]) =>
      keys.host &&
      body.status !== "over" &&
      player.kind !== "bot" &&
      !player.resigned &&
      !table.holds(seat),
  );
  const hasRecord = body.status === "over" || (me && body.master === body.seat);
  return [
    [say("menu.watch"), share("menu.watch", "watch")],
    (me || keys.host) && [say("menu.carry"), share("menu.carry", keysFragment(keys))],
    ...guests.map(([seat, player]) => [
      say("menu.reinvite", player),
      invite(seat, player),
      say("menu.reinvite_warning", player),
    ]),
    body.hints.agreed.includes(body.seat) && [
      say("hint.withdraw"),
      () => table.command("hints off"),
    ],
    hasRecord && [say("ending.record"), () => downloadRecord(table)],
    me &&
      !me.resigned &&
      body.status === "playing" && [
        say("menu.resign"),
        () => table.command("resign"),
        say("menu.resign_warning", me),
      ],
    keys.host && [say("menu.delete"), remove, say("menu.delete_warning")],
  ].filter(Boolean);
}

/** @param {import("./table.js").Table} table */
export function mountMenu(table) {
  byId("menu").addEventListener("click", () => {
    const perform = async (label, deed, question) => {
      dialog.close();
      if (!question || (await ask(question, label))) await Promise.resolve(deed()).catch(toast);
    };
    const buttons = deeds(table).map(([label, deed, question]) =>
      button(label, () => perform(label, deed, question), { class: question && "grave" }),
    );
    const keys = html("p", { class: "aside keys" }, say("menu.keys"));
    const dialog = openDialog(
      say("table.menu"),
      preferences(),
      html("div", { class: "deeds" }, buttons),
      keys,
    );
  });
  byId("undo").addEventListener("click", () => table.command("undo"));
  table.addEventListener("update", () => {
    byId("undo").hidden = table.body.seat === null || table.body.status !== "playing";
    byId("undo").disabled = !table.body.can_undo;
  });
}
