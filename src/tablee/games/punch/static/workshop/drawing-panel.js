// The panel beside the plan while drawing: the tools, their settings, and what is selected.

import { button, html, svg } from "/static/js/dom.js";
import {
  buttons,
  card,
  checkbox,
  columns,
  editButton,
  menu,
  namedChoices,
  number,
  row,
  text,
  translatedChoices,
} from "./fields.js";
import { art, contractorToken, npcToken } from "./plan-drawing.js";
import { removeElement, removeFromObjectives, squareTool, TOOLS } from "./plan-tools.js";
import { catalog, say } from "./store.js";
import { swatch, token } from "./thumbnails.js";

const MAX_STOPS = 30;
const BRUSHES = [1, 3, 7, 0];

const stroked = (content) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, content);
const glyph = (d) => stroked(svg("path", { d }));

const ICONS = {
  select: () => glyph("m6 3 13 9-6 1.5L10 20z"),
  terrain: () => swatch("cover"),
  wall: () => glyph("M3 6h18v12H3zM3 12h18M9 6v6m6 0v6"),
  door: () => stroked(art("icon-door")),
  window: () => glyph("M5 4h14v16H5zM12 4v16M5 12h14"),
  npc: () => token(npcToken({ kind: "guard" })),
  start: () => token(contractorToken()),
  mine: () => token(art("mine")),
  label: () => glyph("M5 7V4h14v3M12 4v16m-3 0h6"),
  erase: () => glyph("m9 20-6-6L14 3l7 7-10 10zm-1-11 7 7M11 20h10"),
};

/** @param {import("./battleground.js").BattlegroundEditor} editor */
export function drawingPanel(editor) {
  const { choice, tables, selected } = editor;
  const palette = (setting, entries, draw) => {
    const option = ([value, label]) => {
      const choose = () => {
        choice[setting] = value;
        editor.asked = null;
        if (setting === "tool" && value !== "select") editor.selected = null;
      };
      const state = {
        "aria-pressed": String(choice[setting] === value),
        [`data-${setting}`]: value,
      };
      return editButton([draw?.(value), label], choose, state);
    };
    return html("div", { class: `palette of-${setting}` }, entries.map(option));
  };
  const kinds = () =>
    palette("kind", namedChoices(tables.kinds), (kind) => token(npcToken({ kind })));
  return [
    palette("tool", translatedChoices(Object.keys(TOOLS), "tool"), (name) => ICONS[name]()),
    choice.tool === "terrain" && [
      palette("terrain", translatedChoices(Object.keys(catalog.terrain), "terrain"), swatch),
      html("p", { class: "aside" }, say(`ground.${choice.terrain}`)),
      row(
        "brush",
        palette(
          "brush",
          BRUSHES.map((n) => [n, n ? `${n} × ${n}` : say("rectangle")]),
        ),
      ),
    ],
    choice.tool === "npc" && kinds(),
    selected && inspector(editor, selected),
    choice.tool === "select" && !selected && html("p", { class: "aside" }, say("plan.primer")),
  ];
}

function inspector(editor, element) {
  const { type, item, line } = element;
  const { plan } = editor.scene;
  const remove = () => removeElement(editor.scene, element);
  const become = (other) => {
    const list = plan[`${other}s`];
    const made = other === "door" ? { line, open: false, locked: false } : line;
    remove();
    list.push(made);
    editor.selected = { type: other, item: made, list, line };
  };
  const others = line ? ["wall", "door", "window"].filter((each) => each !== type) : [];
  const excludes = (other) => () => Object.assign(item, { [other]: false });
  return card(
    html("h3", {}, say(`tool.${type}`)),
    type === "npc" && npcForm(editor, item),
    type === "label" && row("name", text(item, "text")),
    type === "door" && [
      row("open", checkbox(item, "open", excludes("locked"))),
      row("locked", checkbox(item, "locked", excludes("open"))),
    ],
    buttons(
      others.map((other) => editButton(say(`become.${other}`), () => become(other))),
      editButton(say("delete"), remove),
    ),
  );
}

function npcForm(editor, npc) {
  const { scene, tables, view } = editor;
  const addStop = (square) => {
    if (npc.patrol.push(square) >= MAX_STOPS) editor.asked = null;
    editor.changed();
  };
  const trace = () => {
    npc.patrol = [];
    editor.ask(squareTool(view, addStop), say("hint.patrol"));
  };
  // An NPC who changes sides leaves its objectives: only captives can be rescued.
  const changeSides = () => removeFromObjectives(scene, npc);
  return [
    columns(
      row("kind", menu(npc, "kind", namedChoices(tables.kinds))),
      row("facing", menu(npc, "facing", translatedChoices(catalog.facings, "facing"))),
    ),
    buttons(
      button(say("patrol.trace"), trace),
      npc.patrol.length > 0 && editButton(say("patrol.clear"), () => npc.patrol.splice(0)),
    ),
    row("npc_name", text(npc, "name", { optional: true })),
    ["alert", "hidden", "holds", "known"].map((flag) => row(flag, checkbox(npc, flag))),
    row("captive", checkbox(npc, "captive", changeSides)),
    row("arrives", number(npc, "arrives", 1, 200)),
  ];
}
