// On a shared screen: hide the table until the right person has it.

import { button, html } from "../dom.js";
import { say } from "../words.js";

/**
 * It is not shown as a modal, which would have the whole board styled and painted again as it
 * falls and as it lifts. So it keeps the focus and hides the page from a screen reader itself.
 * @param {{name: string, colour: string}} player @returns {Promise<void>}
 */
export function handOver(player) {
  const ready = button(say("curtain.ready"), () => curtain.close(), { class: "primary" });
  const curtain = html(
    "dialog",
    { class: "curtain", "aria-modal": "true", "aria-label": say("curtain.title", player) },
    html("h2", {}, say("curtain.title", player)),
    html("p", {}, say("curtain.text")),
    ready,
  );
  const keepFocus = () => ready.focus();
  const cover = (covered) => {
    for (const part of document.querySelectorAll(".top, #play, #side")) {
      part.ariaHidden = covered || null;
      part[covered ? "addEventListener" : "removeEventListener"]("focusin", keepFocus);
    }
  };
  curtain.style.setProperty("--seat", player.colour);
  document.body.append(curtain);
  curtain.show();
  cover(true);
  return new Promise((resolve) => {
    curtain.addEventListener("close", () => {
      cover(false);
      resolve(curtain.remove());
    });
  });
}
