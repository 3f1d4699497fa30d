// The panel of a plan as a whole: its size, its picture and grid, its fog, and its copies.

import { toast } from "/static/js/dialogs.js";
import { button, fill, html, svg } from "/static/js/dom.js";
import { bringFile, DOCUMENTS, pickFile } from "./bringing.js";
import { act, buttons, number, row, tick } from "./fields.js";
import { gridOn, planUnder, settle } from "./ground.js";
import { exportPlan, printPlan } from "./plan-copies.js";
import { lineOf } from "./plan-drawing.js";
import { zoneTool } from "./plan-tools.js";
import { say, supplies } from "./store.js";

const MOST_KNOWN = 50;

/** @param {import("./battleground.js").BattlegroundEditor} editor */
export function planPanel(editor) {
  const { scene, view } = editor;
  const { plan } = scene;
  const side = (name) =>
    row(name, number(plan, name, 1, supplies.most.side, { after: () => settle(scene) }));
  const know = (zone) => {
    scene.known.push(zone);
    editor.ask(null);
  };
  const chooseMap = () => pickFile(DOCUMENTS, (file) => lay(editor, file));
  return [
    side("width"),
    side("height"),
    row("scale", number(plan, "scale", 0.1, 1000, { step: "any" })),
    row(
      "background",
      buttons(
        button(say("picture.map"), chooseMap),
        plan.picture && button(say("picture.grid"), () => editor.ask(...setGrid(editor))),
        plan.picture && act(say("picture.remove"), () => Object.assign(plan, { picture: null })),
      ),
    ),
    row("plan_file", buttons(button(say("plan.export"), () => exportPlan(editor).catch(toast)))),
    row(
      "fog",
      tick(scene, "fog", () => {}),
    ),
    scene.fog &&
      row(
        "known_zones",
        buttons(
          button(say("add.zone"), () => editor.ask(zoneTool(view, know), say("hint.zone")), {
            disabled: scene.known.length >= MOST_KNOWN,
          }),
          scene.known.length > 0 && act(say("remove"), () => scene.known.pop()),
        ),
      ),
    row(
      "printing",
      buttons(
        button(say("plan.print_gm"), () => printPlan(editor, true)),
        button(say("plan.print_team"), () => printPlan(editor, false)),
      ),
    ),
    button(say("plan.play"), editor.play),
  ];
}

/** A map replaces the plan; a picture goes under it. Either can be undone. */
async function lay(editor, file) {
  const found = await bringFile(file, ["plan", "picture"]);
  if (!found) return;
  const { scene } = editor;
  if (found.kind === "plan") scene.plan = found.content;
  else {
    const { width, height, picture } = planUnder(found.content);
    Object.assign(scene.plan, { width, height, picture });
    editor.draft.needsGrid = true;
  }
  settle(scene);
  editor.changed();
}

/** Two clicks on corners of the picture's own squares. @returns The tool, and its hint. */
export function setGrid(editor) {
  const { view, scene } = editor;
  const bounds = { min: 1, max: supplies.most.side, "aria-label": say("picture.apart") };
  const apart = html("input", { type: "number", value: 1, ...bounds });
  let first = null;
  const hover = ({ point }) =>
    first && fill(view.sketch, svg("path", { d: lineOf([...first, ...point]), class: "ruler" }));
  const up = ({ point }) => {
    if (!first) {
      first = point;
      return hover({ point });
    }
    const { picture } = scene.plan;
    const pixels = picture.pixels_per_square;
    const corner = [picture.left + first[0] * pixels, picture.top + first[1] * pixels];
    const span = Math.max(...point.map((value, axis) => Math.abs(value - first[axis]))) * pixels;
    const side = span / Math.max(1, Math.round(apart.value));
    const grid = side >= 1 && gridOn(picture, side, corner);
    first = null;
    fill(view.sketch);
    if (!grid || Math.max(grid.width, grid.height) > supplies.most.side) {
      return toast(say("picture.too_fine", { n: supplies.most.side }));
    }
    Object.assign(scene.plan, grid);
    settle(scene);
    editor.ask(null);
  };
  const hint = html("span", { class: "gridding" }, say("hint.grid"), " ", apart);
  return [{ down() {}, hover, up }, hint];
}
