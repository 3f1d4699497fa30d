// Bring a file to the server: choose it, answer what it leaves out, and hear why it is refused.

import { openDialog } from "/static/js/dialogs.js";
import { html } from "/static/js/dom.js";
import { buttons, row } from "./fields.js";
import { say, supplies, upload } from "./store.js";

export const DOCUMENTS = [".json", ".zip", ...supplies.files.imports];
const PICTURES = [".png", ".jpg", ".jpeg", ".webp"];

/** @param {string[]} endings Besides those of pictures. @param {(file: File) => unknown} then */
export function pickFile(endings, then) {
  const onchange = ({ target }) => target.files[0] && then(target.files[0]);
  html("input", { type: "file", accept: [...endings, ...PICTURES].join(), onchange }).click();
}

/**
 * @param {File} file
 * @param {string[]} [kinds] Those that are of use here.
 * @returns {Promise<{kind: string, content: object} | null>} Null if refused or given up.
 */
export async function bringFile(file, kinds) {
  const isMap = supplies.files.imports.some((ending) => file.name.toLowerCase().endsWith(ending));
  const answers = isMap ? await askScale(file) : {};
  if (!answers) return null;
  const progress = html("div", {}, html("p", {}, say("file.reading")), html("progress"));
  const dialog = openDialog(file.name, progress);
  try {
    const found = await upload(file, answers);
    if (kinds && !kinds.includes(found.kind)) throw new Error(say("file.not_here"));
    const wanted = dialog.open;
    dialog.close();
    return wanted ? found : null;
  } catch (fault) {
    const reason = html("p", { class: "problem", role: "alert" }, fault.message);
    progress.replaceChildren(reason, html("p", {}, say("file.refused")));
    return null;
  }
}

function askScale(file) {
  const bounds = { min: 0.1, max: 1000, step: "any", required: true };
  const scale = html("input", { type: "number", value: supplies.defaults.plan.scale, ...bounds });
  const confirm = html("button", { class: "primary", value: "yes" }, say("file.go"));
  const form = html(
    "form",
    { method: "dialog" },
    html("p", {}, say("file.scale")),
    row("scale", scale),
    buttons(confirm),
  );
  const dialog = openDialog(file.name, form);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue && { scale: scale.value }));
  });
}
