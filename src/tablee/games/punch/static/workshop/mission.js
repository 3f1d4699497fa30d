// The editor of a mission: its chain of scenes, its handouts, and the way to a table.

import { toast } from "/static/js/dialogs.js";
import { button, fill, html, icon } from "/static/js/dom.js";
import { BattlegroundEditor } from "./battleground.js";
import { bringFile, pickFile } from "./bringing.js";
import { act, adder, buttons, card, columns, number, remover, row, tell, text } from "./fields.js";
import { settle } from "./ground.js";
import { pictureUrl } from "./plan-drawing.js";
import { freeId, fresh, read, say, supplies } from "./store.js";
import { exitMenus, exitsOf, storyForm } from "./story.js";
import { wholePlan } from "./vignettes.js";

const KINDS = ["introduction", "downtime", "battleground"];
const MOST_SCENES = 40;
const MOST_HANDOUTS = 100;

function newScene(kind, id, plan = supplies.missions.blank.scenes[0].plan) {
  const scene = fresh(kind, { id, title: say(`scene.${kind}`) });
  if (kind !== "battleground") return scene;
  Object.assign(scene, { plan: structuredClone(plan), start: [[1, Math.floor(plan.height / 2)]] });
  settle(scene);
  return scene;
}

export const blankMission = (plan) => ({
  format: 1,
  title: say("new.mission"),
  summary: "",
  author: "",
  planning: supplies.missions.blank.planning,
  scenes: [newScene("battleground", "scene-1", plan)],
  handouts: [],
});

/** The home page's form opens with this mission chosen, or this Battleground of it alone. */
export async function playIt(draft, scene) {
  if (!(await draft.save())) return toast(draft.fault ?? say("status.saving"));
  const wish = { play: "punch", mission: scene ? `${draft.id}/${scene.id}` : draft.id };
  location.assign(`/#${new URLSearchParams(wish)}`);
}

export function missionEditor(draft, tables) {
  const strip = html("nav", { class: "scenes", "aria-label": say("mission.scenes") });
  /** The id of the scene on show. With none, the whole mission is. */
  let shown = draft.content.scenes.length === 1 ? draft.content.scenes[0].id : null;
  let field = null;
  const show = (id) => {
    shown = id;
  };
  const titles = () => JSON.stringify(draft.content.scenes.map(({ title }) => title));
  let drawn;
  const drawStrip = () => {
    drawn = titles();
    const tab = (id, title, kind) =>
      act([html("small", {}, kind), html("span", {}, title)], () => show(id), {
        "aria-current": shown === id && "true",
      });
    const { scenes } = draft.content;
    return fill(
      strip,
      tab(null, say("mission.overview"), say("mission.whole")),
      scenes.map(({ id, title, kind }, n) =>
        tab(id, read(title), `${n + 1}. ${say(`scene.${kind}`)}`),
      ),
      adders(draft.content, show),
    );
  };
  const draw = () => {
    const mission = draft.content;
    const scene = mission.scenes.find(({ id }) => id === shown);
    shown = scene?.id ?? null;
    if (scene?.kind !== "battleground") {
      const form = scene ? storyForm(mission, scene) : overview(mission, show);
      return [drawStrip(), html("div", { class: "form" }, form)];
    }
    if (field?.scene.id !== scene.id) field = new BattlegroundEditor(draft, tables);
    return [drawStrip(), field.draw(scene, () => playIt(draft, field.scene))];
  };
  const touched = () => {
    if (titles() !== drawn) drawStrip();
    if (field?.scene.id === shown) field.view.draw();
  };
  const play = button([icon("play"), say("play_it")], () => playIt(draft), { class: "primary" });
  return { draw, touched, actions: [play] };
}

/** A new scene follows the last one that ended the mission as won. */
function adders({ scenes }, show) {
  const add = (kind) => {
    const id = freeId("scene", scenes);
    const scene = newScene(kind, id);
    if (kind === "introduction" && scenes[0].kind !== kind) {
      scenes.unshift(Object.assign(scene, { next: scenes[0].id }));
    } else {
      const last = scenes.findLast((each) => (each.on_win ?? each.next) === "won");
      if (last) last["on_win" in last ? "on_win" : "next"] = id;
      scenes.push(scene);
    }
    show(id);
  };
  return KINDS.map((kind) => adder(kind, () => add(kind), scenes.length >= MOST_SCENES));
}

/** What led to it leads to what followed it. */
function removeScene({ scenes }, scene) {
  const after = scene.on_win ?? scene.next;
  scenes.splice(scenes.indexOf(scene), 1);
  for (const [owner, exit] of scenes.flatMap(exitsOf)) {
    if (owner[exit] === scene.id) owner[exit] = after === scene.id ? "won" : after;
  }
}

function overview(mission, show) {
  const { scenes, handouts } = mission;
  const reached = new Set([scenes[0].id]);
  for (const id of reached) {
    const scene = scenes.find((each) => each.id === id);
    for (const [owner, exit] of scene ? exitsOf(scene) : []) reached.add(owner[exit]);
  }
  const link = (scene, n) => {
    const earlier = () => scenes.splice(n - 1, 2, scene, scenes[n - 1]);
    const note = n === 0 ? "mission.first" : !reached.has(scene.id) && "mission.unreached";
    const about = [say(`scene.${scene.kind}`), note && say(note)].filter(Boolean).join(" · ");
    return card(
      html("h3", {}, `${n + 1}. ${read(scene.title)}`, html("small", {}, about)),
      scene.plan ? wholePlan(scene) : html("p", { class: "excerpt" }, read(scene.text)),
      exitMenus(mission, scene),
      buttons(
        act(say("mission.edit"), () => show(scene.id)),
        n > 0 && act(say("mission.earlier"), earlier),
      ),
      remover(() => removeScene(mission, scene), scenes.length < 2),
    );
  };
  const addHandout = () => {
    const id = freeId("handout", handouts);
    handouts.push({ id, title: say("new.handout"), text: "", picture: null });
  };
  return [
    columns(row("title", text(mission, "title")), row("author", text(mission, "author"))),
    row("summary", text(mission, "summary", { lines: 3 })),
    row("planning", number(mission, "planning", 0, 20)),
    html("h2", {}, say("mission.scenes")),
    html("div", { class: "chain" }, scenes.map(link)),
    html("h2", {}, say("mission.handouts"), html("small", {}, say("mission.handouts_help"))),
    handouts.map((each) => handout(mission, each)),
    adder("handout", addHandout, handouts.length >= MOST_HANDOUTS),
  ];
}

function handout(mission, paper) {
  const remove = () => {
    mission.handouts.splice(mission.handouts.indexOf(paper), 1);
    for (const giver of mission.scenes.flatMap(exitsOf).map(([owner]) => owner)) {
      giver.handouts = giver.handouts.filter((id) => id !== paper.id);
    }
  };
  const bring = async (file) => {
    const found = await bringFile(file, ["picture"]);
    if (!found) return;
    paper.picture = found.content.hash;
    tell(element, true);
  };
  const picture = paper.picture && html("img", { class: "thumbnail", alt: read(paper.title) });
  if (picture)
    pictureUrl(paper.picture, "whole").then((url) => url && picture.setAttribute("src", url));
  const element = card(
    row("title", text(paper, "title")),
    row("handout_text", text(paper, "text", { lines: 3 })),
    picture,
    buttons(
      button(say("picture.choose"), () => pickFile([], bring)),
      picture && act(say("picture.remove"), () => Object.assign(paper, { picture: null })),
    ),
    remover(remove),
  );
  return element;
}
