// The workshop's page: the shelf, or the editor that the fragment names.

import { toast } from "/static/js/dialogs.js";
import { byId, fill } from "/static/js/dom.js";
import { characterEditor } from "./character.js";
import { Draft, unsaved } from "./draft.js";
import { frame } from "./frame.js";
import { missionEditor } from "./mission.js";
import { shelf } from "./shelf.js";
import { allTables, say, supplies, useKey } from "./store.js";
import { tablesEditor } from "./tables.js";

const EDITORS = { character: characterEditor, mission: missionEditor, tables: tablesEditor };

let visit;

async function show() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const wish = new URLSearchParams(location.hash.slice(1));
  if (wish.has("key")) {
    if (/^[\w-]{32,100}$/.test(wish.get("key"))) useKey(wish.get("key"));
    else toast(say("link.broken"));
    history.replaceState(null, "", location.pathname);
  }
  // A language's link would otherwise leave the editor.
  for (const link of document.querySelectorAll(".languages a")) link.hash = location.hash;
  let content;
  if (wish.has("edit")) {
    try {
      const draft = await Draft.open(wish.get("edit"));
      const tables = await allTables().catch(() => supplies.tables);
      content = frame(draft, EDITORS[draft.kind](draft, tables), signal);
    } catch (fault) {
      toast(fault);
    }
  }
  content ??= await shelf(show);
  if (signal.aborted) return;
  fill(byId("workshop"), content);
  scrollTo(0, 0);
}

addEventListener("hashchange", show);
addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some((draft) => !draft.keptHere)) event.preventDefault();
});

const art = await (await fetch(new URL("../art.svg", import.meta.url))).text();
byId("art").append(...new DOMParser().parseFromString(art, "image/svg+xml").firstChild.children);
await show();
