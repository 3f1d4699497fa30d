// Load what a game brings to the page: its art, its styles and its own modules.

import { assetUrl, FIRST_LESSON, gamePage } from "../addresses.js";
import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { byId, html } from "../dom.js";
import { fetchArt, insertArt } from "../game-art.js";
import { lang, say } from "../i18n.js";
import { lessonLink, lessonsFor } from "../lesson-links.js";
import { whileMounted } from "../page-lifetime.js";
import { setOpponents } from "./bot-levels.js";

/**
 * @param {string} game
 * @param {{title?: string, variants?: string[]}} table Its body, where there is a table.
 * @returns {Promise<{modules: {mount: Function}[], reviewed: boolean, lessons: object[]}>}
 */
export async function loadGameAssets(game, { title, variants = [] } = {}) {
  const files = await call("GET", `/api/games/${game}/files`);
  const styles = new Promise((onload) => {
    if (!files.styles) return onload();
    document.head.append(
      html("link", { rel: "stylesheet", href: assetUrl(files.styles), onload, onerror: onload }),
    );
  });
  const art = files.art && fetchArt(files.art);
  const [modules, drawing] = await whileMounted(
    Promise.all([Promise.all(files.modules.map((url) => import(assetUrl(url)))), art, styles]),
  );
  setOpponents(files.opponents);
  if (drawing) insertArt(drawing, byId("art"));
  byId("object").querySelector("p").textContent = files.object;
  byId("object").hidden = !files.object;
  byId("learn").href = gamePage("learn", game);
  byId("learn").hidden = !files.lessons.some(({ id }) => id === FIRST_LESSON);
  for (const lesson of lessonsFor(files.lessons, variants))
    byId("object").append(lessonLink(game, lesson, { target: byId("learn").target }));
  if (!files.languages.includes(lang)) toast(say("nav.untranslated"));
  document.body.dataset.game = game;
  byId("title").textContent = title ?? files.title;
  byId("rules").href = gamePage("rules", game);
  return { modules, reviewed: files.reviewed, lessons: files.lessons };
}
