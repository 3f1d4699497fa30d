// The panel of a Battleground's objectives, its limit and its reinforcements.

import { toast } from "/static/js/dialogs.js";
import { button, html } from "/static/js/dom.js";
import * as field from "./fields.js";
import { art } from "./plan-drawing.js";
import { squareTool, zoneTool } from "./plan-tools.js";
import { catalog, localize, say, withDefaults } from "./store.js";
import { token } from "./thumbnails.js";

const {
  editButton,
  buttons,
  captioned,
  card,
  chips,
  columns,
  menu,
  namedChoices,
  number,
  removeButton,
  row,
  text,
  translatedChoices,
} = field;
const MAX_OBJECTIVES = 12;
const COUNTED = { hold: 3, survive: 5, destroy: 1 };

/** @param {import("./battleground.js").BattlegroundEditor} editor */
export function objectivesPanel(editor) {
  const { scene, tables, view } = editor;
  const add = (kind) => {
    const needs = catalog.objectives[kind];
    const npcs = needs.includes("npcs") ? candidates(editor, kind).map(([id]) => id) : [];
    if (needs.includes("npcs") && !npcs.length) return toast(say(`goal.${kind}_nobody`));
    const objective = withDefaults("objective", { kind, npcs, count: COUNTED[kind] ?? 1 });
    place(editor, objective, () => scene.objectives.push(objective));
  };
  const disabled = scene.objectives.length >= MAX_OBJECTIVES;
  const addButton = (kind) =>
    button(
      captioned(token(art(`goal-${kind}`)), say(`goal.${kind}`), say(`goal.${kind}_help`)),
      () => add(kind),
      {
        disabled,
        "data-goal": kind,
      },
    );
  const enter = (entry) => {
    scene.entry = entry;
    editor.ask(null);
  };
  const sides = [[null, say("none")], ...translatedChoices(["team", "opposition"], "side")];
  return [
    html("p", { class: "aside" }, say(scene.objectives.length ? "goal.all" : "goal.none")),
    scene.objectives.map((each, n) => objectiveForm(editor, each, n)),
    html("h3", {}, say("add.objective")),
    html("div", { class: "choices" }, Object.keys(catalog.objectives).map(addButton)),
    row("limit", number(scene, "limit", 1, 200, { optional: true })),
    row("surprise", menu(scene, "surprise", sides)),
    row(
      "entry",
      buttons(
        button(say("goal.place"), () => editor.ask(squareTool(view, enter), say("hint.square"))),
        scene.entry && editButton(say("remove"), () => Object.assign(scene, { entry: null })),
      ),
    ),
    scene.entry && row("reinforcements", menu(scene, "reinforcements", namedChoices(tables.kinds))),
  ];
}

/** Ask on the plan for the zone or the square that it needs, if any. */
function place(editor, objective, then) {
  const needs = catalog.objectives[objective.kind];
  const answer = (fields) => {
    Object.assign(objective, fields);
    then?.();
    editor.ask(null);
  };
  const [zone, at] = [
    zoneTool(editor.view, (it) => answer({ zone: it })),
    ({ square }) => answer({ at: square }),
  ];
  if (needs.includes("zone")) editor.ask(zone, say("hint.zone"));
  else if (needs.includes("at")) editor.ask({ down() {}, up: at }, say("hint.square"));
  else answer({});
}

function candidates({ scene, tables }, kind) {
  const name = (npc, n) => `${n + 1}. ${localize(npc.name ?? tables.kinds[npc.kind]?.name)}`;
  const all = scene.npcs.map(
    (npc, n) => npc.captive === (kind === "rescue") && [npc.id, name(npc, n)],
  );
  return all.filter(Boolean);
}

function objectiveForm(editor, it, n) {
  const needs = catalog.objectives[it.kind];
  return card(
    html("h3", {}, `${n + 1}. ${say(`goal.${it.kind}`)}`),
    row("goal_label", text(it, "label", { optional: true })),
    needs.includes("npcs") &&
      row("who", chips(it, "npcs", candidates(editor, it.kind), { least: 1 })),
    it.kind in COUNTED &&
      row(it.kind === "destroy" ? "checks" : "rounds", number(it, "count", 1, 200)),
    it.kind === "destroy" &&
      columns(
        row(
          "difficulty",
          menu(it, "difficulty", translatedChoices(catalog.difficulties, "difficulty")),
        ),
        row("tag", menu(it, "tag", translatedChoices(catalog.tags, "tag"))),
      ),
    (it.zone || it.at) && button(say("goal.move"), () => place(editor, it)),
    removeButton(() => editor.scene.objectives.splice(n, 1)),
  );
}
