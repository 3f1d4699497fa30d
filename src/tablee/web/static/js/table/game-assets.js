// Load what a game brings to the page: its art, its styles and its own modules.

import { assetUrl, gamePage } from "../addresses.js";
import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { byId, html, svg } from "../dom.js";
import { lang, say } from "../i18n.js";
import { whileMounted } from "../page-lifetime.js";

const REFERENCED_DEFINITIONS =
  "linearGradient, radialGradient, pattern, clipPath, mask, filter, marker";

/**
 * The art goes in a hidden element, or the browser would restyle its thousands of nodes whenever a
 * dialog opens. `<use>` works from there, but gradients, masks and filters do not: they are moved.
 */
function insertArt(art) {
  byId("art").append(svg("defs", {}, [...art.querySelectorAll(REFERENCED_DEFINITIONS)]));
  byId("art").after(html("div", { hidden: true }, art));
}

/** @param {string} game @returns {Promise<{modules: {mount: Function}[], reviewed: boolean}>} */
export async function loadGameAssets(game) {
  const files = await call("GET", `/api/games/${game}/files`);
  const styles = new Promise((onload) => {
    if (!files.styles) return onload();
    document.head.append(
      html("link", { rel: "stylesheet", href: assetUrl(files.styles), onload, onerror: onload }),
    );
  });
  const art = files.art && fetch(assetUrl(files.art)).then((answer) => answer.text());
  const [modules, drawing] = await whileMounted(
    Promise.all([Promise.all(files.modules.map((url) => import(assetUrl(url)))), art, styles]),
  );
  if (drawing) insertArt(new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement);
  byId("object").querySelector("p").textContent = files.object;
  byId("object").hidden = !files.object;
  byId("learn").href = gamePage("learn", game);
  byId("learn").hidden = !files.lesson;
  if (!files.languages.includes(lang)) toast(say("nav.untranslated"));
  document.body.dataset.game = game;
  byId("title").textContent = files.title;
  byId("rules").href = gamePage("rules", game);
  return { modules, reviewed: files.reviewed };
}
