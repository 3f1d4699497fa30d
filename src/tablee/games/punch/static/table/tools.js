// P.U.N.C.H. at the table: joins the buttons that a scene draws to their forms and tools.

import { followTheAction } from "./camera.js";
import { Cast } from "./cast.js";
import { answer, check } from "./checks.js";
import { addNpcs, workTheGround } from "./groundwork.js";
import { Kit } from "./kit.js";
import { measure, point, showKey } from "./map-reading.js";
import { Pointer } from "./pointer.js";
import { showReach } from "./reach.js";
import { nameAsset, prepared, propose } from "./requests.js";
import { secondScreen, story } from "./story.js";
import { team } from "./team.js";

const toggleDossier = (kit) => kit.board.classList.toggle("dossier-open");

/** @type {Record<string, (kit: Kit, about?: string) => unknown>} By `data-tool`. */
const TOOLS = {
  add: addNpcs,
  answer,
  asset: nameAsset,
  check,
  dossier: toggleDossier,
  ground: workTheGround,
  key: showKey,
  measure,
  point,
  prepared,
  propose,
  scenes: story,
  select: (kit) => kit.cast.selectSeveral(),
  team,
  watch: secondScreen,
};

/** @param {object} table The client's Table. */
export function mount(table) {
  const kit = new Kit(table);
  kit.pointer = new Pointer(kit);
  kit.cast = new Cast(kit);
  followTheAction(kit);
  showReach(kit);
  kit.board.classList.add("equipped");
  kit.board.addEventListener("click", ({ target }) => {
    const { tool, command, about } = target.closest("[data-tool], [data-command]")?.dataset ?? {};
    const reading = tool === "dossier" || (tool === "key" && kit.view.battle);
    if (table.replaying && !reading) return;
    if (command) table.command(command);
    if (!tool) return;
    if (tool !== "dossier") kit.board.classList.remove("dossier-open");
    const again = kit.pointer.tool?.name === tool;
    kit.pointer.putDown();
    if (!again) TOOLS[tool](kit, about);
  });
}
