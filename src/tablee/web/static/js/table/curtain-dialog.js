// On a shared screen: hide the table until its players are ready.

import { button, html } from "../dom.js";
import { say } from "../i18n.js";

/**
 * The dialog is not modal, because opening and closing a modal restyles the whole board, which is
 * slow. So this code traps the focus and hides the page from screen readers itself.
 * @param {{name?: string, colour: string}} player
 * @param {string} words The section of the catalog with its title, text and button.
 * @returns {Promise<void>}
 */
export function showCurtain(player, words) {
  const title = say(`${words}.title`, player);
  const ready = button(say(`${words}.ready`), () => dialog.close(), { class: "primary" });
  const dialog = html(
    "dialog",
    { class: "curtain", "aria-modal": "true", "aria-label": title },
    html("h2", {}, title),
    html("p", {}, say(`${words}.text`)),
    ready,
  );
  const keepFocus = () => ready.focus();
  const cover = (covered) => {
    for (const part of document.querySelectorAll(".top, #play, #side")) {
      part.ariaHidden = covered || null;
      part[covered ? "addEventListener" : "removeEventListener"]("focusin", keepFocus);
    }
  };
  dialog.style.setProperty("--seat", player.colour);
  document.body.append(dialog);
  dialog.show();
  cover(true);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      cover(false);
      resolve(dialog.remove());
    });
  });
}
