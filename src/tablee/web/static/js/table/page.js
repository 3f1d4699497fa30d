// The table's page: find this browser's seats, load the game's files, and mount the parts.

import { call } from "../api.js";
import { toast } from "../dialogs.js";
import { button, byId, html } from "../dom.js";
import { keysOf, remember } from "../memory.js";
import { say } from "../words.js";
import { mountAlerts } from "./alerts.js";
import { mountEnding } from "./ending.js";
import { loadGame } from "./game-files.js";
import { mountHint } from "./hint.js";
import { listen } from "./input.js";
import { Link } from "./link.js";
import { askToJoin, mountLobby, showSheet } from "./lobby.js";
import { mountLog } from "./log.js";
import { mountMenu } from "./menu.js";
import { mountPlayers } from "./players.js";
import { Table } from "./table.js";

const RETRY_MS = 2000;
const id = location.pathname.split("/")[2];

/** The keys stored here, with those that the link brings. `#watch` leaves them all aside. */
async function findKeys() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.has("watch")) return { tokens: [], watching: true };
  const keys = keysOf(id);
  const brought = link.getAll("seat");
  if (link.has("invite") && !keys.used?.includes(link.get("invite"))) {
    const { title } = await call("GET", `/api/tables/${id}`);
    const token = await askToJoin(id, title, link.get("invite"));
    if (token) brought.push(token);
    if (token) keys.used = [...(keys.used ?? []), link.get("invite")];
  }
  keys.tokens = [...new Set([...keys.tokens, ...brought])];
  if (link.has("host")) keys.host = link.get("host");
  // Stored at once, since an invitation works only once. Then no secret stays in the address.
  if (location.hash && remember(id, keys))
    history.replaceState(null, "", location.pathname + location.search);
  return keys;
}

/** A link for each token that still holds a seat, or else a spectator's; each with its table. */
async function sitDown(keys) {
  const open = async (token) => {
    const link = new Link(id, token);
    return { link, body: await link.fetch() };
  };
  const refused = (fault) => {
    if (![401, 403].includes(fault.status)) throw fault;
    toast(say("table.revoked"));
  };
  const seats = (await Promise.all(keys.tokens.map((token) => open(token).catch(refused)))).filter(
    Boolean,
  );
  keys.tokens = seats.map(({ link }) => link.token);
  return seats.length ? seats : [await open(null)];
}

function showGone() {
  document.body.classList.add("gone");
  showSheet(
    html("h2", {}, say("table.gone")),
    html("a", { class: "button primary", href: "/" }, say("nav.home")),
  );
}

function watchConnection(links) {
  for (const link of links) {
    link.addEventListener("connection", () => {
      byId("offline").hidden = links.every((each) => each.online);
    });
    link.addEventListener("gone", showGone);
    link.addEventListener("revoked", () => location.reload());
    link.listen();
  }
}

async function open() {
  const keys = await findKeys();
  const seats = await sitDown(keys);
  const first = seats.find(({ body }) => body.decision) ?? seats[0];
  const { game } = first.body;
  const { modules, reviewed } = await loadGame(game);
  const links = [first, ...seats.filter((seat) => seat !== first)].map(({ link }) => link);
  const table = Object.assign(new Table(id, links), { keys, reviewed, lastOpened: keys.opened });
  if (!keys.watching) remember(id, { ...keys, game });
  document.body.classList.toggle("shared-screen", table.shared);
  byId("offline").hidden = true;
  for (const mount of [
    listen,
    mountLog,
    mountPlayers,
    mountLobby,
    mountEnding,
    mountMenu,
    mountAlerts,
    mountHint,
  ])
    mount(table);
  for (const module of modules) module.mount(table);
  table.enqueue({ ...first.body, reset: true });
  watchConnection(links);
}

function tryToOpen() {
  open().catch((fault) => {
    byId("offline").hidden = !fault.passing;
    if (fault.passing) setTimeout(tryToOpen, RETRY_MS);
    else if (fault.status === 404) showGone();
    else
      showSheet(
        html("h2", {}, fault.message),
        button(say("table.retry"), () => location.reload()),
      );
  });
}

// An invitation pasted into a tab that is already at this table changes only the fragment.
addEventListener("hashchange", () => location.reload());
tryToOpen();
