// The home page's list of this browser's tables, each with its status.

import { call } from "../api.js";
import { askToConfirm } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { lang, say } from "../i18n.js";
import { deleteCredentials, myTables } from "../local-storage.js";

// A longer list would push the game cards off the screen.
const PAGE_SIZE = innerWidth < 700 ? 2 : 3;
const dateFormat = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Map<string, {title: string}>} games */
export function listMyTables(games, shown = PAGE_SIZE) {
  const tables = myTables().filter((table) => games.has(table.game));
  const again = (count) => listMyTables(games, count);
  const rows = tables.slice(0, shown).map((table) => row(table, games, () => again(shown)));
  const more = button(say("home.more"), () => again(shown + PAGE_SIZE));
  byId("mine").hidden = !tables.length;
  fill(byId("mine").querySelector("ul"), rows, tables.length > shown && html("li", {}, more));
}

function row(table, games, redraw) {
  const status = html("span", { class: "standing" }, "…");
  const link = html(
    "a",
    { href: `/t/${table.id}` },
    html("img", { src: `/games/${table.game}/cover.svg?lang=${lang}`, alt: "" }),
    html("strong", {}, games.get(table.game).title),
    status,
    html("small", {}, dateFormat.format(table.opened)),
  );
  let needsConfirmation = table.tokens.length > 0;
  const remove = async () => {
    if (needsConfirmation && !(await askToConfirm(say("home.forget_warning"), say("home.forget"))))
      return;
    deleteCredentials(table.id);
    redraw();
  };
  call("GET", `/api/tables/${table.id}`, { token: table.tokens[0] }).then(
    (body) => {
      const mine = body.to_move.includes(body.seat) || table.tokens.length > 1;
      const turn = body.status === "playing" && mine;
      status.textContent = body.scene?.ending?.title ?? say(`home.${turn ? "turn" : body.status}`);
      status.classList.toggle("turn", turn);
      needsConfirmation &&= body.status !== "over";
    },
    (error) => {
      status.textContent = error.status === 404 ? say("table.gone") : error.message;
      needsConfirmation &&= error.status !== 404;
    },
  );
  return html("li", {}, link, iconButton("close", say("home.forget"), remove));
}
