// Upload a file: the file picker, the dialog that asks for a map's scale, progress and errors.

import { openDialog } from "/static/js/dialogs.js";
import { html } from "/static/js/dom.js";
import { buttons, row } from "./fields.js";
import { catalog, say, upload } from "./store.js";

export const DOCUMENT_EXTENSIONS = [".json", ".zip", ...catalog.files.imports];
const PICTURE_EXTENSIONS = [".png", ".jpg", ".jpeg", ".webp"];

/**
 * @param {string[]} extensions Pictures are always accepted.
 * @param {(file: File) => unknown} then
 */
export function pickFile(extensions, then) {
  const onchange = ({ target }) => target.files[0] && then(target.files[0]);
  html("input", {
    type: "file",
    accept: [...extensions, ...PICTURE_EXTENSIONS].join(),
    onchange,
  }).click();
}

/**
 * @param {File} file
 * @param {string[]} [kinds] The kinds of content to accept. All by default.
 * @returns {Promise<{kind: string, content: object} | null>} Null if refused or cancelled.
 */
export async function uploadFile(file, kinds) {
  const isMap = catalog.files.imports.some((extension) =>
    file.name.toLowerCase().endsWith(extension),
  );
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
  } catch (error) {
    const reason = html("p", { class: "problem", role: "alert" }, error.message);
    progress.replaceChildren(reason, html("p", {}, say("file.refused")));
    return null;
  }
}

function askScale(file) {
  const bounds = { min: 0.1, max: 1000, step: "any", required: true };
  const scale = html("input", { type: "number", value: catalog.defaults.plan.scale, ...bounds });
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
