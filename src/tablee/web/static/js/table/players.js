// Who sits at the table, who is connected, and handing an absent player's seat to a bot.

import { button, byId, fill, html, seatMark } from "../dom.js";
import { say } from "../i18n.js";
import { emblem, fullTitle } from "../opponents.js";
import { botOf } from "./bot-levels.js";

/** @param {import("./table.js").Table} table */
export function mountPlayers(table) {
  let drawn;
  table.addEventListener("update", () => {
    const { players, to_move: toMove, status, seat } = table.body;
    const state = JSON.stringify([players, toMove, status, seat]);
    if (state !== drawn)
      fill(
        byId("players"),
        players.map((player, index) => row(table, player, index)),
      );
    drawn = state;
  });
}

export function playerStatus(table, player, seat) {
  if (player.kind === "bot") return say("player.bot", { name: fullTitle(botOf(player.bot)) });
  if (player.resigned) return say("player.resigned");
  if (player.bot) return say("player.stand_in");
  if (player.kind === "open") return say("player.invited");
  if (table.isLocalSeat(seat)) return say(table.shared ? "player.here" : "player.you");
  return say(player.connected ? "player.connected" : "player.away");
}

function row(table, player, seat) {
  const { body } = table;
  const role = player.name !== player.role && `${player.role} · `;
  const away = player.kind !== "bot" && !player.connected && !table.isLocalSeat(seat);
  return html(
    "li",
    { class: away && "away", "aria-current": body.to_move.includes(seat) && "true" },
    seatMark(seat, player.colour),
    html(
      "span",
      {},
      html("strong", {}, player.name),
      html("small", {}, role, playerStatus(table, player, seat)),
    ),
    player.kind === "bot" && emblem(botOf(player.bot), 36),
    body.status === "playing" &&
      body.seat !== null &&
      !player.resigned &&
      action(table, player, seat, away),
  );
}

function action(table, player, seat, away) {
  if (seat === table.body.seat) {
    return (
      player.bot &&
      button(say("player.reclaim"), () => table.command("reclaim"), { class: "primary" })
    );
  }
  if (table.isLocalSeat(seat)) {
    return button(
      say("player.look"),
      () => table.switchTo(table.connections.find((connection) => connection.seat === seat)),
      { hidden: table.body.master === null },
    );
  }
  if (!away || player.bot) return null;
  const voted = player.votes.includes(table.body.seat);
  const label = say(
    voted ? "player.voted" : player.votes.length ? "player.agree" : "player.handover",
  );
  const vote = async () => {
    for (const connection of table.connections) await table.command(`handover ${seat}`, connection);
  };
  return button(label, vote, { disabled: voted, "data-handover": seat });
}
