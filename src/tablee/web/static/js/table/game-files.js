// Load what a game brings to the page: its art, its styles and its own modules.

import { call } from "../api.js";
import { byId, html } from "../dom.js";

/** @param {string} game @returns {Promise<{modules: {mount: Function}[], reviewed: boolean}>} */
export async function loadGame(game) {
  const files = await call("GET", `/api/games/${game}/files`);
  const styles = new Promise((onload) => {
    if (!files.styles) return onload();
    document.head.append(
      html("link", { rel: "stylesheet", href: files.styles, onload, onerror: onload }),
    );
  });
  const art = files.art && fetch(files.art).then((answer) => answer.text());
  const [modules, drawing] = await Promise.all([
    Promise.all(files.modules.map((url) => import(url))),
    art,
    styles,
  ]);
  if (drawing)
    byId("art").append(
      ...new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement.children,
    );
  document.body.dataset.game = game;
  byId("title").textContent = files.title;
  byId("rules").href = `/rules/${game}`;
  return { modules, reviewed: files.reviewed };
}
