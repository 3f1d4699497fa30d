// The home page's list of this browser's tables, each with its status.

import { coverUrl, isSite, tablePage } from "../addresses.js";
import { call, transport } from "../api.js";
import { askToConfirm, toast } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { lang, say } from "../i18n.js";
import { whileMounted } from "../page-lifetime.js";

// A longer list would push the game cards off the screen.
const PAGE_SIZE = innerWidth < 700 ? 2 : 3;
const dateFormat = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Map<string, {title: string}>} games @param {import("./table-reader.js").Read} read */
export function mountMyTables(games, read) {
  const rows = new Map();
  let shown = PAGE_SIZE;
  let drawn;
  const showMore = () => {
    shown += PAGE_SIZE;
    draw();
  };
  const showProblem = ({ message }) => {
    drawn = null;
    byId("mine").hidden = false;
    fill(
      byId("mine").querySelector("ul"),
      html("li", {}, html("p", { class: "aside", role: "alert" }, message)),
    );
  };
  const draw = async () => {
    const all = await whileMounted(transport.listTables()).catch(showProblem);
    if (!all) return;
    const tables = all.filter((table) => games.has(table.game));
    const visible = tables.slice(0, shown);
    for (const table of visible) {
      if (!rows.has(table.id)) rows.set(table.id, row(table, games, draw));
      rows.get(table.id).show(read(table));
    }
    // Bots may be moving at a listed table. Replacing the rows each time would lose clicks.
    const layout = String([tables.length, visible.map(({ id }) => id)]);
    if (layout === drawn) return;
    drawn = layout;
    const more = tables.length > shown && html("li", {}, button(say("home.more"), showMore));
    byId("mine").hidden = !tables.length;
    fill(
      byId("mine").querySelector("ul"),
      visible.map(({ id }) => rows.get(id).element),
      more,
    );
  };
  transport.watchTables(draw);
  draw();
}

function row(table, games, redraw) {
  const status = html("span", { class: "standing" }, say("ui.wait"));
  const title = html("strong", {}, games.get(table.game).title);
  const link = html(
    "a",
    { href: tablePage(table.id) },
    html("img", { src: coverUrl(table.game), alt: "" }),
    title,
    status,
    html("small", {}, dateFormat.format(table.opened)),
  );
  // On the site this list is the only way to a table, so removing it from the list deletes it.
  const label = say(isSite ? "menu.delete" : "home.forget");
  const warning = say(isSite ? "site.delete_warning" : "home.forget_warning");
  let holdsSeat = table.tokens.length > 0;
  const remove = async () => {
    if ((isSite || holdsSeat) && !(await askToConfirm(warning, label))) return;
    if (isSite) await call("DELETE", `/api/tables/${table.id}`, { token: table.host });
    await transport.forgetTable(table.id);
    redraw();
  };
  const showStatus = (body) => {
    const mine = body.to_move.includes(body.seat) || table.tokens.length > 1;
    const turn = body.status === "playing" && mine;
    const stopped = body.status === "over" && !body.result;
    title.textContent = body.title;
    status.textContent =
      body.scene?.ending?.title ??
      say(stopped ? "ending.unfinished" : `home.${turn ? "turn" : body.status}`);
    status.classList.toggle("turn", turn);
    holdsSeat &&= body.status !== "over";
  };
  const showError = (error) => {
    status.textContent = error.status === 404 ? say("table.gone") : error.message;
    holdsSeat &&= error.status !== 404;
  };
  const show = (reading) => reading.then(showStatus, showError);
  const removeButton = iconButton("close", label, () => remove().catch(toast));
  return { element: html("li", {}, link, removeButton), show };
}
