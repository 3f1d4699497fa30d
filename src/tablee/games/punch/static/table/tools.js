// P.U.N.C.H. at the table: connect the scene's buttons to their forms and tools.

import { mountCamera } from "./camera.js";
import { answer, check } from "./checks.js";
import { ToolContext } from "./context.js";
import { measure, point, showKey } from "./map-tools.js";
import { addNpcs, editPlan } from "./plan-editing.js";
import { Pointer } from "./pointer.js";
import { nameAsset, prepared, propose } from "./proposals.js";
import { FigureSelection } from "./selection.js";
import { secondScreen, story } from "./story.js";
import { team } from "./team.js";
import { mountTurnOverlays } from "./turn-overlays.js";

const toggleDossier = (context) => context.board.classList.toggle("dossier-open");

/** @type {Record<string, (context: ToolContext, about?: string) => unknown>} By `data-tool`. */
const TOOLS = {
  add: addNpcs,
  answer,
  asset: nameAsset,
  check,
  dossier: toggleDossier,
  ground: editPlan,
  key: showKey,
  measure,
  point,
  prepared,
  propose,
  scenes: story,
  select: (context) => context.selection.selectSeveral(),
  team,
  watch: secondScreen,
};

/** @param {object} table The client's Table. */
export function mount(table) {
  const context = new ToolContext(table);
  context.pointer = new Pointer(context);
  context.selection = new FigureSelection(context);
  mountCamera(context);
  mountTurnOverlays(context);
  context.board.classList.add("equipped");
  context.board.addEventListener("click", ({ target }) => {
    const { tool, command, about } = target.closest("[data-tool], [data-command]")?.dataset ?? {};
    const reading = tool === "dossier" || (tool === "key" && context.view.battle);
    if (table.replaying && !reading) return;
    if (command) table.command(command);
    if (!tool) return;
    if (tool !== "dossier") context.board.classList.remove("dossier-open");
    const again = context.pointer.tool?.name === tool;
    context.pointer.deactivate();
    if (!again) TOOLS[tool](context, about);
  });
}
