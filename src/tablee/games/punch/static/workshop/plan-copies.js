// Take a plan away: as a file, for another mission or a friend, or on paper.

import { randomKey } from "/static/js/api.js";
import { html } from "/static/js/dom.js";
import { download } from "/static/js/files.js";
import { printAlone } from "./frame.js";
import { read, request, say, supplies } from "./store.js";
import { swatch, wholePlan } from "./vignettes.js";

/** The server packs only documents, so a plan with a picture is one for a moment. */
export async function exportPlan({ draft, scene }) {
  const title = read(scene.title) || say("untitled");
  const content = { ...scene.plan, name: scene.title || null };
  if (!content.picture) return download(title, content);
  // Deleting that document would take the picture too, if no saved mission held it.
  if (!(await draft.save())) throw draft.fault ?? new Error(say("status.saving"));
  const path = `/documents/${randomKey()}`;
  await request("PUT", path, { kind: "plan", content });
  try {
    download(title, await request("GET", `${path}/file`));
  } finally {
    await request("DELETE", path);
  }
}

/** @param {boolean} secrets False leaves out what the team should not see. */
export async function printPlan({ scene, tables }, secrets) {
  const { width, height, scale, terrain } = scene.plan;
  const drawing = wholePlan(scene, secrets);
  // A caption is as large on the page, however many squares share it.
  drawing.style.setProperty("--lettering", Math.max(width, height * 1.5) / 25);
  await drawing.loaded;
  const signs = terrain.join("");
  const used = Object.entries(supplies.terrain).filter(([, sign]) => signs.includes(sign));
  const key = used.map(([kind]) => html("span", {}, swatch(kind), say(`terrain.${kind}`)));
  const goals = scene.objectives.map(({ label, kind }) => read(label) || say(`goal.${kind}`));
  const npcs = scene.npcs.map((npc) => read(npc.name ?? tables.kinds[npc.kind]?.name));
  const size = html("span", {}, say("plan.size", { width, height, scale }));
  printAlone(
    html(
      "article",
      { class: `sheet paper map ${width > height ? "wide" : ""}` },
      html("header", {}, html("h2", {}, read(scene.title)), size),
      drawing,
      html("p", { class: "track" }, key),
      numbered(say("tab.objectives"), goals),
      secrets && numbered(say("plan.npcs"), npcs),
    ),
  );
}

function numbered(title, names) {
  const list = names.map((name, n) => `${n + 1}.\u00a0${name}`).join(" · ");
  return list && html("p", {}, html("b", {}, title), " ", list);
}
