// @ts-check
// The address of every page and file, on a server and on the static site.
// templates/addresses.html gives the same ones to the templates.

const { lang, dataset } = document.documentElement;

/** Whether this is the static site, where Python runs in the browser and there is no server. */
export const isSite = dataset.siteRoot !== undefined;

/** The folder of the site, which may be anywhere on its host. */
export const root = new URL(dataset.siteRoot ?? "/", location.href);

/** On the site, scripts, styles and art are in a folder of their own for each version. */
const assets = new URL("../../", import.meta.url);

/** The origin that other devices reach the server at. */
export const publicOrigin = (dataset.publicUrl || location.origin).replace(/\/$/, "");

/** @param {string} name */
const sitePage = (name, language = lang) => `${root.pathname}${language}/${name}`;

/** @param {string} address @param {string | URLSearchParams} [fragment] */
const withFragment = (address, fragment) => (fragment ? `${address}#${fragment}` : address);

/** @param {string} path As the server has it: `/static/…` or `/games/NAME/static/…`. */
export const assetUrl = (path) => assets.pathname + path.slice(1);

/** @param {string} game */
export const coverUrl = (game) =>
  assetUrl(isSite ? `/games/${game}/cover.${lang}.svg` : `/games/${game}/cover.svg?lang=${lang}`);

/** @param {string} [fragment] */
export const homePage = (fragment) => withFragment(isSite ? sitePage("index.html") : "/", fragment);

/** @param {string} id @param {string | URLSearchParams} [fragment] */
export const tablePage = (id, fragment) =>
  withFragment(isSite ? sitePage(`table.html?id=${id}`) : `/t/${id}`, fragment);

/** @typedef {"review" | "retry"} CoachPage A seat's review, or its mistakes to retry. */

/** It keeps this page's fragment, which holds the keys where they cannot be stored.
 * @param {CoachPage} kind @param {string} id @param {number} seat */
export const coachPage = (kind, id, seat) =>
  `${tablePage(id)}${isSite ? "&" : "?"}${kind}=${seat}${location.hash}`;

/** The seat that the address bar names for that page, or null. @param {CoachPage} kind */
export function currentCoachSeat(kind) {
  const seat = new URLSearchParams(location.search).get(kind) ?? "";
  return /^\d+$/.test(seat) ? Number(seat) : null;
}

/** @param {"learn" | "rules"} kind @param {string} game */
export const gamePage = (kind, game) =>
  isSite ? sitePage(`${kind}-${game}.html`) : `/${kind}/${game}`;

/** The name of a game's lesson for newcomers. */
export const FIRST_LESSON = "first";

/** @param {string} game @param {string} name */
export const lessonPage = (game, name) =>
  gamePage("learn", game) + (name === FIRST_LESSON ? "" : `${isSite ? "?lesson=" : "/"}${name}`);

/** The id of the table that the address bar names, safe to put in a path. */
export const currentTableId = () =>
  isSite
    ? encodeURIComponent(new URLSearchParams(location.search).get("id") || "none")
    : location.pathname.split("/")[2];

/** The game and the lesson that the address bar names, safe to put in a path. */
export function currentLesson() {
  const [game, name] = isSite
    ? [
        sitePageName(location)?.replace(/^learn-|\.html$/g, ""),
        encodeURIComponent(new URLSearchParams(location.search).get("lesson") ?? ""),
      ]
    : location.pathname.split("/").slice(2);
  return { game, name: name || FIRST_LESSON };
}

/**
 * The file name of a page of the site in this language, or null for any other address. Some hosts
 * drop `index.html` or `.html` from the address.
 * @param {{origin: string, pathname: string}} url
 */
export function sitePageName({ origin, pathname }) {
  const folder = sitePage("");
  if (origin !== root.origin || !pathname.startsWith(folder)) return null;
  return `${pathname.slice(folder.length).replace(/\.html$/, "") || "index"}.html`;
}

/** The copy of a page that belongs to the running version of the site. @param {string} name */
export const versionedPage = (name) => assetUrl(`/pages/${lang}/${name}`);

/** The current page in another language. @param {string} language */
export function translatedPage(language) {
  if (!isSite) {
    const seat = currentCoachSeat("retry");
    return `?lang=${language}${seat === null ? "" : `&retry=${seat}`}${location.hash}`;
  }
  const name = sitePageName(location) ?? "index.html";
  return sitePage(name, language) + location.search + location.hash;
}
