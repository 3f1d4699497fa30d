// Before the game: taking a seat by invitation, and the lobby where the host sees who has come.

import { call, transport } from "../api.js";
import { toast } from "../dialogs.js";
import { button, byId, fill, html, seatMark } from "../dom.js";
import { say } from "../i18n.js";
import { saveSettings, settings } from "../local-storage.js";
import { partnersNote } from "../partners.js";
import { levelSelect } from "./bot-levels.js";
import { playerStatus } from "./players.js";
import { linkBox, localOnlyWarning, tableUrl } from "./sharing.js";

/** Show a panel in place of the table. With no content, show the table again. */
export function showPageMessage(...content) {
  fill(byId("lobby"), content).hidden = !content.length;
  document.body.classList.toggle("waiting", content.length > 0);
}

/** @returns {Promise<string | null>} The seat's token, or null for one who would rather watch. */
export function askToJoin(id, title, invitation) {
  const name = html("input", {
    name: "nickname",
    maxlength: 24,
    required: true,
    value: settings.name,
  });
  const problem = html("p", { class: "problem", role: "alert" });
  return new Promise((resolve) => {
    const onsubmit = async (event) => {
      event.preventDefault();
      const body = { invitation, name: name.value.trim() };
      try {
        resolve((await call("POST", `/api/tables/${id}/join`, { body })).token);
        saveSettings({ name: body.name });
      } catch (error) {
        problem.textContent = [401, 403, 409].includes(error.status)
          ? say("lobby.used")
          : error.message;
      }
    };
    const buttons = [
      button(say("lobby.watch"), () => resolve(null)),
      html("button", { class: "primary" }, say("lobby.join")),
    ];
    const field = html("label", { class: "option" }, say("setup.nickname"), name);
    showPageMessage(
      html("h2", {}, say("lobby.invited", { title })),
      html("form", { onsubmit }, field, problem, html("div", { class: "buttons" }, buttons)),
    );
    name.focus();
  }).finally(() => showPageMessage());
}

export const invitationUrl = (id, code) => tableUrl(id, new URLSearchParams({ invite: code }));

/** A new invitation for a seat. Whoever held it loses it. */
export async function reinvite(table, seat) {
  const { credentials } = table;
  const request = { token: credentials.host, body: { seat } };
  const { invitation } = await call("POST", `/api/tables/${table.id}/invitations`, request);
  credentials.invitations = Object.assign(credentials.invitations ?? [], { [seat]: invitation });
  await transport.saveCredentials(table.id, credentials);
  return invitationUrl(table.id, invitation);
}

/** @param {import("./table.js").Table} table */
export function mountLobby(table) {
  const boxes = new Map();
  const level = levelSelect();

  const invitation = (player, seat) => {
    const code = table.credentials.invitations?.[seat];
    if (!table.credentials.host || player.kind !== "open") return null;
    if (!code)
      return button(say("menu.reinvite", player), () => reinvite(table, seat).then(draw, toast));
    if (!boxes.has(code))
      boxes.set(code, linkBox(invitationUrl(table.id, code), say("lobby.link", player)));
    return boxes.get(code);
  };

  const row = (player, seat) => {
    const name = html(
      "span",
      {},
      html("strong", {}, player.name),
      html("small", {}, playerStatus(table, player, seat)),
      partnersNote(player.partners.map((other) => table.body.players[other].name)),
    );
    return html(
      "li",
      {},
      html("div", { class: "option seat" }, seatMark(seat, player.colour), name),
      invitation(player, seat),
    );
  };

  const start = () => {
    const request = { token: table.credentials.host, body: { bot: level.value } };
    call("POST", `/api/tables/${table.id}/start`, request).catch(toast);
  };

  const draw = () => {
    const { status, players } = table.body;
    if (status !== "lobby") return showPageMessage();
    const empty = players.filter((player) => player.kind === "open").length;
    const hosting = [
      empty > 0 && localOnlyWarning(),
      empty > 0 && html("label", { class: "option" }, say("lobby.fill", { n: empty }), level),
      html(
        "div",
        { class: "buttons" },
        button(say("lobby.start"), start, { id: "start", class: !empty && "primary" }),
      ),
    ];
    const lead = table.credentials.host ? (empty ? "lobby.send" : "lobby.full") : "lobby.wait";
    showPageMessage(
      html("h2", {}, say("lobby.title")),
      html("p", { role: "status" }, say(lead)),
      html("ul", {}, players.map(row)),
      table.credentials.host && hosting,
    );
  };
  let drawn;
  table.addEventListener("update", () => {
    const state = JSON.stringify([table.body.status, table.body.players]);
    if (state !== drawn) draw();
    drawn = state;
  });
}
