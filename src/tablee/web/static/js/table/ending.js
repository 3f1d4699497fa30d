// The end of a game: who won and how, and what to do next. Also the game's own buttons.

import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { button, byId, fill, html, icon, iconButton, seatMark } from "../dom.js";
import { download } from "../files.js";
import { say } from "../i18n.js";
import { settings } from "../local-storage.js";
import { openTable } from "../navigation.js";
import { emblem } from "../opponents.js";
import { keepOutcome, outcomesOf, tallyText } from "../outcomes.js";
import { motionAllowed, scaledMs } from "./animation-timing.js";
import { challenge, opponentOf } from "./bot-levels.js";
import { openPlayOn } from "./play-on.js";
import { startReplay } from "./replay.js";
import { startReview } from "./review.js";
import { dockPanel } from "./side-panel.js";
import { playSound } from "./sounds.js";

export async function downloadRecord(table) {
  const record = await table.connection.request("GET", "/archive").catch(toast);
  if (record) download(`${table.body.game}-${table.id}`, record);
}

async function rematch(table) {
  const { tokens, host } = table.credentials;
  const token = tokens[0] ?? host;
  // The service gives the rematch that was offered, or a new one if that was deleted.
  const { id } = token
    ? await call("POST", `/api/tables/${table.id}/rematch`, { token })
    : { id: table.body.rematch };
  await openTable(id, { tokens, host, game: table.body.game });
}

function rematchButton(table) {
  const { tokens, host } = table.credentials;
  if (table.credentials.record || (!tokens.length && !host && !table.body.rematch)) return null;
  const label = say(table.body.rematch ? "ending.join_rematch" : "ending.rematch");
  return button(label, () => rematch(table).catch(toast), {
    class: !table.body.outcome?.next && "primary",
    "data-rematch": true,
  });
}

/** After a win against bots: the same table, one level up. */
function nextLevelButton({ body: { game, outcome } }) {
  if (!outcome?.next) return null;
  const start = async () => {
    control.disabled = true;
    const { id, tokens, host } = await call("POST", "/api/tables", { body: outcome.next.table });
    await openTable(id, { game, host, tokens: tokens.filter(Boolean) });
  };
  const control = button(
    challenge(say("ending.next_level"), opponentOf(outcome.next.against)),
    () =>
      start()
        .catch(toast)
        .finally(() => control.removeAttribute("disabled")),
    { class: "primary challenge", "data-next-level": true },
  );
  return control;
}

/** The player's record against each opponent of this game, which it is now a part of. */
function recordLines({ game, outcome }) {
  const outcomes = outcomesOf(game);
  return outcome?.against.map((key) => {
    const [opponent, tally] = [opponentOf(key), tallyText(outcomes, key)];
    const text = say("record.against", { title: opponent.title, tally });
    return tally && html("p", { class: "tally" }, emblem(opponent, 28), text);
  });
}

const hasWon = (result, seat) => result[seat] > 0 && result[seat] === Math.max(...result);

/** How it went for the one player at this screen. A game master neither wins nor loses. */
function verdictOf({ shared, body: { seat, master, result } }) {
  if (shared || !result || seat === null || seat === master) return null;
  return hasWon(result, seat) ? "won" : "lost";
}

function standings({ players, result }, rows) {
  const row = ({ seat, text, heading, story }) =>
    html(
      "li",
      {},
      heading && html("b", { class: "together" }, heading),
      seatMark(seat, players[seat].colour),
      html(
        "span",
        {},
        html("strong", {}, players[seat].name),
        html("small", {}, text),
        story && html("small", { class: "story" }, story),
      ),
      hasWon(result, seat) && icon("laurel"),
    );
  return html("ol", { class: "standings" }, rows.map(row));
}

/** Show the result across the board for a moment. */
function showBanner(text, verdict) {
  if (settings.effects && scaledMs(1)) playSound(verdict ?? "won");
  if (!motionAllowed()) return;
  const laurel = verdict !== "lost" && icon("laurel");
  const banner = html("p", { class: "result-banner", "aria-hidden": "true" }, laurel, text);
  banner.addEventListener("animationend", () => banner.remove());
  byId("stage").append(banner);
}

/** @param {import("./table.js").Table} table */
export function mountEnding(table) {
  const sheet = byId("ending");
  const bar = html("div", { class: "orders" });
  byId("actions").append(bar);
  dockPanel(sheet, byId("stage"));
  let dismissed = false;
  let inProgress = false;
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
    if (status === "over" && table.body.outcome) keepOutcome(table.body);
    const buttons = orders.map(({ label, command, tip }) =>
      button(label, () => table.command(command), { "data-tip": tip, "data-command": command }),
    );
    sheet.hidden = !ending || dismissed || Boolean(table.replaying);
    bar.hidden = Boolean(table.replaying);
    document.body.classList.toggle("ended", !sheet.hidden);
    const verdict = ending && verdictOf(table);
    if (ending && inProgress)
      showBanner(verdict ? say(`ending.${verdict}`) : ending.title, verdict);
    inProgress = !ending;
    if (!ending) return fill(bar, buttons);
    fill(
      bar,
      dismissed && [button(say("ending.result"), () => dismiss(false)), rematchButton(table)],
    );
    fill(
      sheet,
      verdict && html("p", { class: "verdict", "data-verdict": verdict }, say(`ending.${verdict}`)),
      html("h2", {}, ending.title),
      ending.text && html("p", {}, ending.text),
      ending.quote && html("blockquote", {}, ending.quote),
      ending.standings?.length > 0 && standings(table.body, ending.standings),
      recordLines(table.body),
      buttons.length > 0 && html("div", { class: "buttons" }, buttons),
      nextLevelButton(table),
      html(
        "div",
        { class: "buttons next" },
        rematchButton(table),
        !scene.ending &&
          table.credentials.record &&
          button(say("ending.play_on"), () => openPlayOn(table).catch(toast), {
            class: "primary",
            "data-resume": true,
          }),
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
