// @ts-check
// In-page navigation for the static site. Loading a new document would start Python again.

import { host } from "../../../browser/host.js";
import { sitePageName, translatedPage, versionedPage } from "../addresses.js";
import { toast } from "../dialogs.js";
import { html } from "../dom.js";
import { say } from "../i18n.js";
import { saveSettings } from "../local-storage.js";
import { navigation } from "../navigation.js";
import { mountPage, unmountPage } from "../page-lifetime.js";
import { drawStatus } from "./host-status.js";
import { mountInstall } from "./install.js";

const STYLES = 'link[rel="stylesheet"]';

/** What tells one page from another: its address without the fragment. @param {URL | Location} url */
const pageKey = (url) => sitePageName(url) + url.search;

/** The key of the page that is mounted, or "" between two pages. */
let mounted = "";
let latestVisit = 0;

export function startRouter() {
  navigation.go = (address) => visit(new URL(address, location.href), true);
  navigation.reload = showCurrentAddress;
  addEventListener("click", followLink);
  addEventListener("popstate", () => pageKey(location) !== mounted && showCurrentAddress());
  mount();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (link.closest(".languages")) {
    saveSettings({ lang: link.lang });
    link.href = translatedPage(link.lang);
  }
  const url = new URL(link.href);
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || link.target;
  if (elsewhere || event.defaultPrevented || !sitePageName(url)) return;
  if (url.hash && pageKey(url) === mounted) return;
  event.preventDefault();
  visit(url, true);
}

function showCurrentAddress() {
  unmountPage();
  mounted = "";
  return visit(new URL(location.href), false);
}

/** @param {URL} url @param {boolean} isNew False when the address bar already shows it. */
async function visit(url, isNew) {
  const name = /** @type {string} */ (sitePageName(url));
  const loadDocument = () => (isNew ? location.assign(url) : location.reload());
  // A new version of the site takes over on the way home, where it interrupts no game.
  if (host.updated && name === "index.html") return loadDocument();
  const number = ++latestVisit;
  const page = await fetchPage(name).catch(() => null);
  if (number !== latestVisit) return;
  if (!page) return isNew && !navigator.onLine ? toast(say("site.download")) : loadDocument();
  unmountPage();
  if (isNew && url.href !== location.href) {
    history.replaceState({ ...history.state, scrollY }, "");
    history.pushState({ from: location.href }, "", url);
  }
  for (const link of document.querySelectorAll(STYLES)) {
    if (page.styles.includes(link)) link.removeAttribute("media");
    else link.remove();
  }
  document.title = page.title;
  document.body.replaceWith(page.body);
  mount();
  restoreScroll();
}

/** A page's body and title, with its style sheets loaded and not yet applied. @param {string} name */
async function fetchPage(name) {
  const response = await fetch(versionedPage(name));
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  // DOMParser runs no script, so it parses this element's content as if scripts were off.
  page.querySelector("noscript")?.remove();
  const styles = await Promise.all([...page.querySelectorAll(STYLES)].map(loadStyles));
  return { title: page.title, body: page.body, styles };
}

/** @param {Element} model @returns {Promise<Element>} */
function loadStyles(model) {
  return new Promise((resolve, onerror) => {
    const attributes = { rel: "stylesheet", href: model.getAttribute("href"), media: "not all" };
    const link = html("link", { ...attributes, onload: () => resolve(link), onerror });
    document.head.append(link);
  });
}

function mount() {
  mounted = pageKey(location);
  offerWayBack();
  mountPage();
  mountInstall();
  drawStatus();
}

/** Rules opened from a table link back to it: an installed app may have no Back button. */
function offerWayBack() {
  const link = document.getElementById("back-to-game");
  const from = history.state?.from;
  if (!link || !from || !/^(table|learn)/.test(sitePageName(new URL(from)) ?? "")) return;
  link.setAttribute("href", from);
  link.hidden = false;
}

function restoreScroll() {
  const saved = history.state?.scrollY;
  scrollTo(0, saved ?? 0);
  if (saved !== undefined || !document.getElementById(location.hash.slice(1))) return;
  // Unlike scrollIntoView, this makes the element match `:target`. It clears the entry's state.
  const { state } = history;
  location.replace(location.hash);
  history.replaceState(state, "");
}
