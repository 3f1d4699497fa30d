// The panel of a plan as a whole: its size, its picture and grid, its fog, export and print.

import { toast } from "/static/js/dialogs.js";
import { button, fill, html, svg } from "/static/js/dom.js";
import { buttons, checkbox, editButton, number, row } from "./fields.js";
import { DOCUMENT_EXTENSIONS, pickFile, uploadFile } from "./file-upload.js";
import { lineOf } from "./plan-drawing.js";
import { exportPlan, printPlan } from "./plan-export.js";
import { fitToPlan, gridOn, planUnder } from "./plan-geometry.js";
import { zoneTool } from "./plan-tools.js";
import { catalog, say } from "./store.js";

const MAX_KNOWN = 50;

/** @param {import("./battleground.js").BattlegroundEditor} editor */
export function planPanel(editor) {
  const { scene, view } = editor;
  const { plan } = scene;
  const side = (name) =>
    row(name, number(plan, name, 1, catalog.most.side, { after: () => fitToPlan(scene) }));
  const addKnownZone = (zone) => {
    scene.known.push(zone);
    editor.ask(null);
  };
  const chooseMap = () => pickFile(DOCUMENT_EXTENSIONS, (file) => importMap(editor, file));
  return [
    side("width"),
    side("height"),
    row("scale", number(plan, "scale", 0.1, 1000, { step: "any" })),
    row(
      "background",
      buttons(
        button(say("picture.map"), chooseMap),
        plan.picture && button(say("picture.grid"), () => editor.ask(...setGrid(editor))),
        plan.picture &&
          editButton(say("picture.remove"), () => Object.assign(plan, { picture: null })),
      ),
    ),
    row("plan_file", buttons(button(say("plan.export"), () => exportPlan(editor).catch(toast)))),
    row(
      "fog",
      checkbox(scene, "fog", () => {}),
    ),
    scene.fog &&
      row(
        "known_zones",
        buttons(
          button(
            say("add.zone"),
            () => editor.ask(zoneTool(view, addKnownZone), say("hint.zone")),
            {
              disabled: scene.known.length >= MAX_KNOWN,
            },
          ),
          scene.known.length > 0 && editButton(say("remove"), () => scene.known.pop()),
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
async function importMap(editor, file) {
  const found = await uploadFile(file, ["plan", "picture"]);
  if (!found) return;
  const { scene } = editor;
  if (found.kind === "plan") scene.plan = found.content;
  else {
    const { width, height, picture } = planUnder(found.content);
    Object.assign(scene.plan, { width, height, picture });
    editor.draft.needsGrid = true;
  }
  fitToPlan(scene);
  editor.changed();
}

/** Align the grid by two clicks on corners in the picture. @returns The tool, and its hint. */
export function setGrid(editor) {
  const { view, scene } = editor;
  const bounds = { min: 1, max: catalog.most.side, "aria-label": say("picture.apart") };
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
    if (!grid || Math.max(grid.width, grid.height) > catalog.most.side) {
      return toast(say("picture.too_fine", { n: catalog.most.side }));
    }
    Object.assign(scene.plan, grid);
    fitToPlan(scene);
    editor.ask(null);
  };
  const hint = html("span", { class: "gridding" }, say("hint.grid"), " ", apart);
  return [{ down() {}, hover, up }, hint];
}
