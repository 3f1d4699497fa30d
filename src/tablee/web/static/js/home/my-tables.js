// This browser's games, each with where it stands.

import { call } from "../api.js";
import { ask } from "../dialogs.js";
import { button, byId, fill, html, iconButton } from "../dom.js";
import { forget, myTables } from "../memory.js";
import { lang, say } from "../words.js";

// Few enough that the games themselves stay in sight.
const AT_A_TIME = innerWidth < 700 ? 2 : 3;
const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Map<string, {title: string}>} games */
export function listMyTables(games, shown = AT_A_TIME) {
  const tables = myTables().filter((table) => games.has(table.game));
  const again = (count) => listMyTables(games, count);
  const rows = tables.slice(0, shown).map((table) => row(table, games, () => again(shown)));
  const more = button(say("home.more"), () => again(shown + AT_A_TIME));
  byId("mine").hidden = !tables.length;
  fill(byId("mine").querySelector("ul"), rows, tables.length > shown && html("li", {}, more));
}

function row(table, games, redraw) {
  const standing = html("span", { class: "standing" }, "…");
  const link = html(
    "a",
    { href: `/t/${table.id}` },
    html("img", { src: `/games/${table.game}/cover.svg?lang=${lang}`, alt: "" }),
    html("strong", {}, games.get(table.game).title),
    standing,
    html("small", {}, when.format(table.opened)),
  );
  let precious = table.tokens.length > 0;
  const remove = async () => {
    if (precious && !(await ask(say("home.forget_warning"), say("home.forget")))) return;
    forget(table.id);
    redraw();
  };
  call("GET", `/api/tables/${table.id}`, { token: table.tokens[0] }).then(
    (body) => {
      const mine = body.to_move.includes(body.seat) || table.tokens.length > 1;
      const turn = body.status === "playing" && mine;
      standing.textContent =
        body.scene?.ending?.title ?? say(`home.${turn ? "turn" : body.status}`);
      standing.classList.toggle("turn", turn);
      precious &&= body.status !== "over";
    },
    (fault) => {
      standing.textContent = fault.status === 404 ? say("table.gone") : fault.message;
      precious &&= fault.status !== 404;
    },
  );
  return html("li", {}, link, iconButton("close", say("home.forget"), remove));
}
